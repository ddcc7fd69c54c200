import { planRequestSchema } from '@larder/contracts';
import { findAlternatives, type PlanBasis } from '@larder/planning';

/** The first call reads the whole library, which would hold up every request behind it. */
export function warmUpAlternatives() {
  const basis: PlanBasis = {
    version: 1,
    request: planRequestSchema.parse({ timeframe: 'daily', allergies: ['peanuts'] }),
    startDate: '2027-01-04',
    seed: 0,
    meals: [],
    skipped: [],
    pantryGrams: {},
    prices: [],
    ingredients: [],
    authorship: { model: null, reason: null, writtenIds: [] },
  };
  findAlternatives({ basis, today: null }, '0-dinner');
}
