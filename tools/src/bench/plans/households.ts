import { CUISINES, planRequestSchema, type Diet, type PlanRequestInput } from '@larder/contracts';
import type { PlanInput } from '@larder/planning';
import { Random } from '@larder/solver';

/** The search was tuned on seeds below this one, and is reported from it on. */
export const FIRST_REPORT_SEED = 100_000;

const DIET_CHOICES: Diet[][] = [
  [],
  [],
  [],
  [],
  ['vegetarian'],
  ['vegan'],
  ['glutenFree'],
  ['dairyFree'],
  ['keto'],
  ['lowCarb'],
  ['vegetarian', 'glutenFree'],
  ['vegan', 'glutenFree'],
  ['glutenFree', 'dairyFree'],
  ['vegetarian', 'dairyFree'],
  ['keto', 'dairyFree'],
  ['keto', 'glutenFree'],
  ['lowCarb', 'vegetarian'],
  ['lowCarb', 'glutenFree'],
];
const ALLERGIES = [
  'peanuts',
  'shellfish',
  'tree nuts',
  'milk',
  'eggs',
  'fish',
  'soy',
  'wheat',
  'sesame',
];

export function inputFor(request: PlanRequestInput, seed: number): PlanInput {
  return { request: planRequestSchema.parse(request), startDate: '2027-01-04', seed };
}

export const DEFAULT_REQUEST: PlanRequestInput = { allergies: ['Peanuts', 'Shellfish'] };

/** Half plan a week, and the rest anything from 1 to 30 days. The budget is left to the caller. */
export function randomHousehold(seed: number, dayCount?: number): PlanInput {
  const random = new Random(seed);
  const sometimes = (chance: number) => random.next() < chance;
  const days = sometimes(0.5) ? 7 : 1 + random.below(30);
  const allergyCount = random.pick([0, 0, 1, 1, 2, 2, 3, 4]);
  const allergies = new Set<string>();
  while (allergies.size < allergyCount) allergies.add(random.pick(ALLERGIES));
  return inputFor(
    {
      timeframe: `custom-${dayCount ?? days}`,
      peopleCount: 1 + random.below(8),
      meals: { breakfast: true, lunch: true, dinner: true, snacks: sometimes(0.3) },
      dietaryRestrictions: random.pick(DIET_CHOICES),
      allergies: [...allergies],
      preferredCuisines: sometimes(0.4) ? [random.pick(CUISINES)] : [],
      caloriePreference: { enabled: sometimes(0.6), targetCalories: 1200 + 50 * random.below(41) },
      sodiumRestriction: {
        enabled: sometimes(0.4),
        maxSodiumPerDay: 1200 + 100 * random.below(12),
      },
      leftovers: sometimes(0.15),
    },
    seed,
  );
}

export function withBudget(input: PlanInput, budget: number): PlanInput {
  return { ...input, request: { ...input.request, budget } };
}
