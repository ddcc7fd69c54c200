export const CATALOG_LIMITS = {
  ownRecipes: 300,
  /** Favourites and never-agains together. */
  markedRecipes: 600,
  /** Of the recipes that travel with every generation. */
  plannableBytes: 3 * 1024 * 1024,
  nameLength: 120,
  descriptionLength: 500,
  servings: 100,
  minutes: 2880,
  lines: 100,
  steps: 100,
  textLength: 20_000,
  searchLength: 100,
} as const;

export const RECIPES_PER_PAGE = 24;
export const WHOLE_PLANS_PER_PAGE = 100;
