import { GRAMS_PER_OUNCE } from '../measures/units.ts';
import type { IngredientRecord } from './ingredient-schema.ts';
import { packageCents, SOURCE_NAMES } from './prices.ts';

export interface PriceOrigin {
  source: keyof typeof SOURCE_NAMES;
  sourceName: string;
  /** The source's own name for what it priced. */
  item: string;
  /** YYYY or YYYY-MM; empty for a household's own price. */
  date: string;
  closestMatch?: true;
}

export interface Package {
  label: string;
  netGrams: number;
  edibleGrams: number;
  cents: number;
  price: PriceOrigin;
}

export interface Ingredient extends Omit<IngredientRecord, 'packages'> {
  packages: Package[];
  /** Of edible weight, in the package that is the best value. */
  centsPerGram: number;
  /** What is left of a gram as bought, without peel, bone or liquid. */
  edibleShare: number;
}

export type Catalogue = ReadonlyMap<string, Ingredient>;

export interface PriceCorrection {
  ingredientId: string;
  packageLabel: string;
  cents: number;
}

function lowestCentsPerGram(packages: readonly Package[]): number {
  if (packages.length === 0) return 0;
  return Math.min(...packages.map(({ cents, edibleGrams }) => cents / edibleGrams));
}

/** Labels round their grams, and a "2 lb" pack of 907 g must still cover a recipe's 2 lb. */
function coveringGrams(pack: { netGrams: number; edibleGrams: number }, edibleShare: number) {
  const ounces = Math.round((pack.netGrams / GRAMS_PER_OUNCE) * 2) / 2;
  const nominal = Math.ceil(ounces * GRAMS_PER_OUNCE * edibleShare * 100) / 100;
  return nominal > pack.edibleGrams && nominal < pack.edibleGrams * 1.004
    ? nominal
    : pack.edibleGrams;
}

function toIngredient(record: IngredientRecord, gap: number): Ingredient {
  const [first] = record.packages;
  const edibleShare = first ? first.edibleGrams / first.netGrams : 1;
  const packages = record.packages.map((pack): Package => {
    const { source, item, date, closestMatch } = pack.price;
    return {
      label: pack.label,
      netGrams: pack.netGrams,
      edibleGrams: coveringGrams(pack, edibleShare),
      cents: packageCents(pack.price, pack.netGrams, gap),
      price: {
        source,
        sourceName: SOURCE_NAMES[source],
        item,
        date,
        ...(closestMatch && { closestMatch }),
      },
    };
  });
  return { ...record, packages, edibleShare, centsPerGram: lowestCentsPerGram(packages) };
}

export function buildCatalogue(records: readonly IngredientRecord[], gap: number): Catalogue {
  return new Map(records.map((record) => [record.id, toIngredient(record, gap)]));
}

export function requireIngredient(catalogue: Catalogue, id: string): Ingredient {
  const ingredient = catalogue.get(id);
  if (!ingredient) throw new Error(`The catalogue has no ingredient "${id}".`);
  return ingredient;
}

const uncorrected = new WeakMap<Catalogue, Catalogue>();

/** Corrections change no name, so indexes of names are shared with the original catalogue. */
export function originalCatalogue(catalogue: Catalogue): Catalogue {
  return uncorrected.get(catalogue) ?? catalogue;
}

function correctPrices(ingredient: Ingredient, corrections: PriceCorrection[]): Ingredient {
  const correctionOf = (pack: Package) =>
    corrections.findLast(({ packageLabel }) => packageLabel === pack.label);
  const [ratio] = ingredient.packages.flatMap((pack) => {
    const correction = correctionOf(pack);
    return correction ? [correction.cents / pack.cents] : [];
  });
  if (ratio === undefined) return ingredient;
  const packages = ingredient.packages.map((pack): Package => ({
    ...pack,
    cents: correctionOf(pack)?.cents ?? Math.round(pack.cents * ratio),
    price: {
      source: 'household',
      sourceName: SOURCE_NAMES.household,
      item: ingredient.name,
      date: '',
    },
  }));
  return { ...ingredient, packages, centsPerGram: lowestCentsPerGram(packages) };
}

/**
 * A store that is dear for one size is dear for the others, so they move by the same ratio.
 * Corrections of a food or a size that the catalogue no longer has are without effect.
 */
export function withCorrectedPrices(
  catalogue: Catalogue,
  corrections: readonly PriceCorrection[],
): Catalogue {
  if (corrections.length === 0) return catalogue;
  const corrected = new Map(catalogue);
  for (const [id, own] of Map.groupBy(corrections, ({ ingredientId }) => ingredientId)) {
    const ingredient = catalogue.get(id);
    if (ingredient) corrected.set(id, correctPrices(ingredient, own));
  }
  uncorrected.set(corrected, originalCatalogue(catalogue));
  return corrected;
}
