import { findZipCentre, milesBetween, type Position } from '../geography.ts';
import { tidyCase, tidyStoreName } from './tidy.ts';

/** A row of either USDA layout, keyed by `columnKey`. */
export type StoreRow = Partial<Record<string, string>>;

export interface StoreRecord extends Position {
  id: string;
  name: string;
  address: string;
}

/** The store list cannot be used, for a reason that the operator can act on. */
export class StoreListError extends Error {}

export const NOT_A_GROCERY = 'not a grocery store';
export const CLOSED = 'closed';

export const REQUIRED_COLUMNS = [
  'Record ID',
  'Store Name',
  'Store Type',
  'City',
  'State',
  'Zip Code',
  'Latitude',
  'Longitude',
];

const GROCERY_TYPE = /^(supermarket|super store|((large|medium|small) )?grocery store)$/i;
// Wide enough for Alaska's largest ZIP codes.
const MAX_MILES_FROM_ZIP = 150;
const US_AREAS = [
  { south: 17, north: 72, west: -180, east: -64 },
  { south: 13, north: 21, west: 144, east: 147 },
  { south: -15, north: -11, west: -172, east: -168 },
];

/** "Store_Name" and "store name" are one column. */
export const columnKey = (heading: string) => heading.toLowerCase().replace(/[^a-z0-9]/g, '');

/** No coordinate has a thousands mark, so a comma is a decimal comma. */
const readDegrees = (text: string) =>
  text ? Number(text.replace(',', '.').replace('−', '-')) : NaN;

/** Spreadsheets drop a ZIP's leading zeros, and may add ".0". */
function readZip(text: string) {
  const digits = /^\d+/.exec(text.replaceAll(',', ''))?.[0] ?? '';
  return digits && digits.padStart(digits.length > 5 ? 9 : 5, '0').slice(0, 5);
}

function isPlausible(position: Position, zipCode: string) {
  const { latitude, longitude } = position;
  const inUs = US_AREAS.some(
    ({ south, north, west, east }) =>
      latitude > south && latitude < north && longitude > west && longitude < east,
  );
  const centre = findZipCentre(zipCode);
  return inUs && (!centre || milesBetween(centre, position) <= MAX_MILES_FROM_ZIP);
}

/** The store, or the reason why the row is skipped. */
export function readStoreRow(row: StoreRow): StoreRecord | string {
  const cell = (key: string) => row[key]?.replace(/[\s\0]+/g, ' ').trim() ?? '';
  if (!GROCERY_TYPE.test(cell('storetype'))) return NOT_A_GROCERY;
  if (cell('enddate')) return CLOSED;

  const id = cell('recordid')
    .replace(/[.,]0{1,2}$/, '')
    .replace(/[,. ]/g, '');
  const name = tidyStoreName(cell('storename'));
  if (!id || !name) return 'no record id or name';

  const zipCode = readZip(cell('zipcode'));
  const position = {
    latitude: readDegrees(cell('latitude')),
    longitude: readDegrees(cell('longitude')),
  };
  if (!isPlausible(position, zipCode)) return 'missing or impossible coordinates';

  const street = cell('storestreetaddress') || `${cell('streetnumber')} ${cell('streetname')}`;
  const unit = cell('additonaladdress') || cell('additionaladdress');
  const address = [
    ...[street, unit, cell('city')].map(tidyCase),
    `${cell('state').toUpperCase()} ${zipCode}`.trim(),
  ]
    .filter(Boolean)
    .join(', ');
  return { id, name, address, ...position };
}
