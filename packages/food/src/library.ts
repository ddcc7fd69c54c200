import { z } from 'zod';
import comparisons from '../data/discounter-gap.json' with { type: 'json' };
import { ingredientFiles, recipeFiles } from '../data/index.ts';
import { buildCatalogue, type Catalogue } from './catalogue/catalogue.ts';
import { ingredientSchema, PRICE_SOURCES } from './catalogue/ingredient-schema.ts';
import { discounterGap } from './catalogue/prices.ts';
import { parseRecipe, type Recipe } from './recipes/recipe.ts';

const figure = { usd: z.number().positive(), perGrams: z.number().positive() };
const comparisonsSchema = z.array(
  z.object({
    food: z.string(),
    aldi: z.object(figure),
    national: z.object({ ...figure, source: z.enum(PRICE_SOURCES), date: z.string() }),
  }),
);

let catalogue: Catalogue | undefined;
let library: readonly Recipe[] | undefined;

export function loadCatalogue(): Catalogue {
  catalogue ??= buildCatalogue(
    z.array(ingredientSchema).parse(ingredientFiles.flat()),
    discounterGap(comparisonsSchema.parse(comparisons)),
  );
  return catalogue;
}

export function loadLibrary(): readonly Recipe[] {
  library ??= recipeFiles.flat().map((record) => parseRecipe(record, loadCatalogue()));
  return library;
}
