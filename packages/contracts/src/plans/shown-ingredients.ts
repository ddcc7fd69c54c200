interface Dish {
  name: string;
  servings: number;
  ingredients: { text: string }[];
  leftoverOf?: string | null;
}

/** What the cook gets out. A leftover's `ingredients` give its figures, but are already cooked. */
export function shownIngredients({ name, servings, ingredients, leftoverOf }: Dish): string[] {
  if (!leftoverOf) return ingredients.map(({ text }) => text);
  const amount = `${servings} ${servings === 1 ? 'serving' : 'servings'}`;
  return [`${amount} of ${name}, set aside from yesterday's dinner`];
}
