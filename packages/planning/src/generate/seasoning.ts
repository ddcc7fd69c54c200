import { sittingsOf, type CookedMeal } from '../basis.ts';
import { balanceTargets } from '../targets.ts';
import type { Household } from './household.ts';
import { MARGINS } from './problem.ts';
import { profileOf } from './recipe-profile.ts';

const SALT_LEVELS = [0.25, 0.5, 0.75, 1];

/**
 * The search counts on leaving out all salt that may be left out. This gives it back a quarter at
 * a time, to every meal in turn, for as long as the sodium limits allow.
 */
export function season(meals: readonly CookedMeal[], { request, days }: Household): CookedMeal[] {
  const sodiumOf = ({ recipe, batch }: CookedMeal, salt: number) =>
    profileOf(recipe).measure(batch, salt).nutrition.sodium / request.peopleCount;
  const dayRoomMg = days.map(({ sodiumMax }) => (sodiumMax ?? Infinity) - MARGINS.sodiumMg);
  let planRoomMg = (balanceTargets(request, days).sodiumMax ?? Infinity) / MARGINS.balance;
  const spend = (meal: CookedMeal, sodiumMg: number) => {
    planRoomMg -= sodiumMg;
    for (const { day, share } of sittingsOf(meal))
      dayRoomMg[day] = (dayRoomMg[day] ?? 0) - sodiumMg * share;
  };
  const hasRoom = (meal: CookedMeal, sodiumMg: number) =>
    sodiumMg <= planRoomMg &&
    sittingsOf(meal).every(({ day, share }) => sodiumMg * share <= (dayRoomMg[day] ?? 0));

  const pots = meals.map((meal) => {
    const salt = meal.locked ? meal.salt : 0;
    return { meal, salt, sodiumMg: sodiumOf(meal, salt) };
  });
  for (const { meal, sodiumMg } of pots) spend(meal, sodiumMg);
  // Savoury dishes need it most, so they are served first in each round.
  const isMain = ({ meal }: CookedMeal) => Number(meal === 'lunch' || meal === 'dinner');
  const queue = pots
    .filter(({ meal }) => !meal.locked)
    .sort((a, b) => isMain(b.meal) - isMain(a.meal));
  for (const salt of SALT_LEVELS) {
    for (const pot of queue) {
      const addedMg = sodiumOf(pot.meal, salt) - pot.sodiumMg;
      if (addedMg > 0 && !hasRoom(pot.meal, addedMg)) continue;
      spend(pot.meal, addedMg);
      pot.salt = salt;
      pot.sodiumMg += addedMg;
    }
  }
  return pots.map(({ meal, salt }) => ({ ...meal, salt }));
}
