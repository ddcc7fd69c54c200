import type { IngredientRecord } from './ingredient-schema.ts';

type ObservedPrice = IngredientRecord['packages'][number]['price'];
type Figure = Pick<ObservedPrice, 'source' | 'date' | 'usd' | 'perGrams'>;

/** One food priced both at the discounter and by a national source. */
interface DiscounterComparison {
  food: string;
  aldi: Pick<Figure, 'usd' | 'perGrams'>;
  national: Figure;
}

export const SOURCE_NAMES = {
  bls: 'U.S. Bureau of Labor Statistics average prices',
  ers: 'USDA Economic Research Service fruit and vegetable prices',
  aldi: 'ALDI shelf prices, adjusted to a national average',
  ppnap: 'USDA Purchase to Plate national average prices',
  household: 'Your own price',
} as const;

/** The CPI for food at home in August 2026 over its value at the source's date. */
const INFLATION = { bls: 1.052, aldi: 1.052, ers: 1.115, ppnap: 1.344 } as const;
const FIRST_CURRENT_BLS_YEAR = '2025';

function usdPerGramToday({ source, date, usd, perGrams }: Figure): number {
  const isCurrent = source === 'bls' && date >= FIRST_CURRENT_BLS_YEAR;
  return (usd / perGrams) * (isCurrent ? 1 : INFLATION[source]);
}

/** How many times the discounter's price a national average is: the median over shared foods. */
export function discounterGap(comparisons: readonly DiscounterComparison[]): number {
  const ratios = comparisons
    .map(
      ({ aldi, national }) =>
        usdPerGramToday(national) / ((aldi.usd / aldi.perGrams) * INFLATION.aldi),
    )
    .sort((a, b) => a - b);
  const lower = ratios[Math.floor((ratios.length - 1) / 2)];
  const upper = ratios[Math.floor(ratios.length / 2)];
  if (lower === undefined || upper === undefined) {
    throw new Error('The discounter gap needs at least one comparison.');
  }
  return (lower + upper) / 2;
}

export function packageCents(price: ObservedPrice, netGrams: number, gap: number): number {
  const usd = usdPerGramToday(price) * netGrams * (price.source === 'aldi' ? gap : 1);
  return Math.max(1, Math.round(usd * 100));
}
