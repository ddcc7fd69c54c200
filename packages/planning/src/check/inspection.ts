import type { Meal, PlanContent, PlanRequest } from '@larder/contracts';
import {
  measureFoods,
  type Catalogue,
  type MealType,
  type Nutrition,
  type Recipe,
} from '@larder/food';
import { catalogueOf, type PlanBasis } from '../basis.ts';
import { slotIdOf, type PlanSlot } from '../schedule.ts';
import { dayTargets, type DayTargets } from '../targets.ts';

export type Measured = keyof Nutrition | 'produceGrams' | 'usedCents';

/** A meal of the finished plan, measured again from its ingredients. */
export interface Plate extends PlanSlot {
  shown: Meal;
  /** Such as "Monday's dinner". */
  title: string;
  cookedOnDay: number;
  recipe: Recipe | undefined;
  perPerson: Record<Measured, number>;
}

interface InspectedDay {
  title: string;
  plates: Plate[];
  targets: DayTargets;
}

export interface Inspection {
  content: PlanContent;
  basis: PlanBasis;
  request: PlanRequest;
  catalogue: Catalogue;
  plates: Plate[];
  days: InspectedDay[];
}

export const totalOf = (plates: readonly Plate[], figure: Measured) =>
  plates.reduce((sum, { perPerson }) => sum + perPerson[figure], 0);

export const slotIdsOf = (plates: readonly Plate[]) => plates.map(({ shown }) => shown.slotId);

function measure(meal: Meal, people: number, catalogue: Catalogue): Plate['perPerson'] {
  const eaten = meal.ingredients.map(({ ingredientId, grams }) => ({
    ingredientId,
    grams: grams / people,
  }));
  const { nutrition, produceGrams, usedCents } = measureFoods(eaten, catalogue);
  return { ...nutrition, produceGrams, usedCents };
}

export function inspect(content: PlanContent, basis: PlanBasis): Inspection {
  const { request } = basis;
  const catalogue = catalogueOf(basis);
  const recipes = new Map(basis.meals.map((cooked) => [slotIdOf(cooked), cooked.recipe]));
  const days = content.days.map((planDay, day): InspectedDay => {
    const title = content.days.length > 7 ? `Day ${day + 1}` : planDay.day;
    const toPlate = (meal: MealType, shown: Meal | null): Plate[] => {
      if (!shown) return [];
      return [
        {
          day,
          meal,
          shown,
          title: `${title}'s ${meal}`,
          cookedOnDay: shown.leftoverOf ? day - 1 : day,
          recipe: recipes.get(shown.leftoverOf ?? shown.slotId),
          perPerson: measure(shown, request.peopleCount, catalogue),
        },
      ];
    };
    const plates = [
      ...toPlate('breakfast', planDay.breakfast),
      ...toPlate('lunch', planDay.lunch),
      ...toPlate('dinner', planDay.dinner),
      ...planDay.snacks.flatMap((snack) => toPlate('snack', snack)),
    ];
    return { title, plates, targets: dayTargets(request, day, plates, basis.skipped) };
  });
  return { content, basis, request, catalogue, days, plates: days.flatMap(({ plates }) => plates) };
}
