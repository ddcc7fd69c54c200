/** Limits of a day, which are never relaxed. */
export const LIMITS = ['calories', 'sodium', 'carbs'] as const;
/** Rules that bend when too few dishes qualify. */
export const BENDABLE = [
  'dayProtein',
  'protein',
  'fiber',
  'produce',
  'planSodium',
  'variety',
  'stretch',
] as const;

export type Rule = (typeof LIMITS)[number] | (typeof BENDABLE)[number];

/** Points per unit of each thing that can be wrong with a plan. */
export class Weights implements Record<Rule, number> {
  calories = 0;
  sodium = 0;
  carbs = 0;
  dayProtein = 0;
  protein = 0;
  fiber = 0;
  produce = 0;
  planSodium = 0;
  variety = 0;
  stretch = 0;
  /** Per percent between a day's calories and its aim. */
  calorieMiss = 0;
  appeal = 0;
  cents = 0;

  static of(rules: readonly Rule[], weight: number): Weights {
    const weights = new Weights();
    for (const rule of rules) weights[rule] = weight;
    return weights;
  }
}
