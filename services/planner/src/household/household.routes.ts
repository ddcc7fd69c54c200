import { routes, type IngredientSummary } from '@larder/contracts';
import type { Catalogue, Ingredient } from '@larder/food';
import { handle, sendJsonText } from '@larder/service-kit';
import type { Knex } from 'knex';
import { readFoodTags } from './food-tags.ts';
import { findRemembered } from './preferences.store.ts';

const summarise = ({
  id,
  name,
  usdaId,
  per100g,
  allergens,
  gramsPerCup,
  piece,
  packages,
}: Ingredient): IngredientSummary => ({
  id,
  name,
  usdaId,
  per100g,
  allergens,
  gramsPerCup: gramsPerCup ?? null,
  piece: piece ? { one: piece.one, many: piece.many, grams: piece.edibleGrams } : null,
  packages: packages.map(({ label, edibleGrams, cents }) => ({
    label,
    grams: edibleGrams,
    price: cents / 100,
  })),
});

export function householdHandlers(db: Knex, catalogue: Catalogue) {
  const ingredientsJson = Buffer.from(JSON.stringify([...catalogue.values()].map(summarise)));

  return [
    handle(routes.listIngredients, ({ res }) => sendJsonText(res, ingredientsJson)),
    handle(routes.readFoodTags, ({ body }) =>
      readFoodTags(body.kind, body.tags, body.keepUnchecked),
    ),
    handle(routes.getPreferences, ({ caller }) => findRemembered(db, caller.userId)),
  ];
}
