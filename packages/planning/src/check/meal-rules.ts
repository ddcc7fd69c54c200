import { portionRecipe } from '@larder/food';
import { conflictsOf, describeConflict, restrictionsOf } from '../restrictions.ts';
import { requestedSlots, slotIdOf } from '../schedule.ts';
import { MEAL_TOLERANCE, portionCalories } from '../targets.ts';
import { whole } from '../wording.ts';
import { breach, type Breach } from './breach.ts';
import { slotIdsOf, type Inspection } from './inspection.ts';

export function* checkFoods({ request, plates }: Inspection): Generator<Breach> {
  const restrictions = restrictionsOf(request);
  for (const { shown } of plates) {
    for (const conflict of conflictsOf(shown, restrictions)) {
      yield breach(conflict.kind, describeConflict(shown, conflict), [shown.slotId]);
    }
  }
}

export function* checkTimes({ request: { maxMinutes }, plates }: Inspection): Generator<Breach> {
  for (const { shown } of plates) {
    if (maxMinutes === undefined || shown.timeInMinutes <= maxMinutes) continue;
    const message = `${shown.name} takes ${shown.timeInMinutes} minutes, more than your limit of ${maxMinutes}.`;
    yield breach('time', message, [shown.slotId]);
  }
}

export function* checkSchedule({ basis, plates, days }: Inspection): Generator<Breach> {
  const settled = new Set([...slotIdsOf(plates), ...basis.skipped]);
  for (const slot of requestedSlots(basis.request, basis.startDate)) {
    if (settled.has(slotIdOf(slot))) continue;
    const message = `${days[slot.day]?.title ?? 'A day'} has no ${slot.meal}.`;
    yield breach('missing-meal', message, [slotIdOf(slot)]);
  }
}

export function* checkLeftovers({ request, plates, days }: Inspection): Generator<Breach> {
  for (const { shown, recipe, day } of plates) {
    if (!shown.leftoverOf) continue;
    const dinner = days[day - 1]?.plates.find(({ meal }) => meal === 'dinner')?.shown;
    if (dinner?.leftoverFor !== shown.slotId || dinner.id !== shown.id) {
      yield breach('figures', `${shown.name} is left over from no dinner.`, [shown.slotId]);
    } else if (!recipe?.keeps) {
      yield breach('shelf-life', `${shown.name} does not keep until the next day.`, [shown.slotId]);
    }
  }
  const couldBeLeftOver = plates.some(
    ({ meal, day, shown }) =>
      meal === 'lunch' &&
      !shown.locked &&
      days[day - 1]?.plates.some((before) => before.meal === 'dinner' && !before.shown.locked),
  );
  if (request.leftovers && couldBeLeftOver && !plates.some(({ shown }) => shown.leftoverOf)) {
    yield breach('leftovers', 'No lunch is left over from a dinner in this plan.');
  }
}

export function* checkPortions({ request, days, catalogue }: Inspection): Generator<Breach> {
  for (const { plates, targets } of days) {
    for (const { shown, recipe, meal, title, perPerson } of plates) {
      const { calories } = perPerson;
      const share = targets.mealCalories[meal];
      if (Math.abs(calories - share) > share * MEAL_TOLERANCE) {
        const message = `${title} has ${whole(calories)} kcal, where its share of the day is ${whole(share)}.`;
        yield breach('meal-calories', message, [shown.slotId]);
      }
      if (!recipe) continue;
      const asWritten = portionRecipe(recipe, { people: recipe.servings, portion: 1 }, catalogue);
      const { min, max } = portionCalories(request, asWritten.perServing.calories);
      if (calories >= min && calories <= max) continue;
      const servings = (calories / asWritten.perServing.calories).toFixed(1);
      const message = `${title} is an unusually ${calories < min ? 'small' : 'large'} portion of ${shown.name}, ${servings} servings each.`;
      yield breach('portion', message, [shown.slotId]);
    }
  }
}
