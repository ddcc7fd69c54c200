import type { ShoppingList } from '@larder/contracts';
import { stringify } from 'csv-stringify/sync';
import { sectionOf } from './wording.ts';

const COLUMNS = [
  'Trip',
  'Date',
  'Section',
  'Item',
  'Buy',
  'Needed',
  'Cost (USD)',
  'Freeze',
  'Ticked',
];

export function listAsTable({ items, ownItems, tickedIds, tripDates }: ShoppingList) {
  const rows = [
    ...items.map((item) => ({
      ...item,
      cells: [
        sectionOf(item),
        item.item,
        item.quantity,
        item.needed,
        item.estimatedCost.toFixed(2),
        item.freezeNote ?? '',
      ],
    })),
    ...ownItems.map((item) => ({
      ...item,
      cells: ['Your own items', item.text, '', '', item.cost?.toFixed(2) ?? '', ''],
    })),
  ].sort((a, b) => a.trip - b.trip);

  return stringify(
    [
      COLUMNS,
      ...rows.map(({ id, trip, cells }) => [
        trip,
        tripDates[trip - 1],
        ...cells,
        tickedIds.includes(id) ? 'yes' : '',
      ]),
    ],
    // Without the mark, Excel garbles "jalapeño".
    { bom: true, escape_formulas: true, record_delimiter: 'windows', quoted_match: /[\r\n;]/ },
  );
}
