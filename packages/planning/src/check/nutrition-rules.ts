import { balanceTargets, USUAL_CALORIES, USUAL_SODIUM_MG } from '../targets.ts';
import { whole } from '../wording.ts';
import { breach, type Breach } from './breach.ts';
import { slotIdsOf, totalOf, type Inspection } from './inspection.ts';

export function* checkDays({ days }: Inspection): Generator<Breach> {
  for (const { title, plates, targets } of days) {
    const slotIds = slotIdsOf(plates);
    const { caloriesMin, caloriesMax, sodiumMax, carbsMax, netCarbsMax, proteinMin } = targets;
    const calories = totalOf(plates, 'calories');
    const sodium = totalOf(plates, 'sodium');
    const carbs = totalOf(plates, 'carbs');
    const netCarbs = carbs - totalOf(plates, 'fiber');
    const protein = totalOf(plates, 'protein');

    if (calories < caloriesMin || calories > caloriesMax) {
      const message = `${title} has ${whole(calories)} kcal, outside ${whole(caloriesMin)} to ${whole(caloriesMax)}.`;
      yield breach('calories', message, slotIds);
    }
    if (sodiumMax !== null && sodium > sodiumMax) {
      const message = `${title} has ${whole(Math.ceil(sodium))} mg of sodium, over the limit of ${whole(sodiumMax)} mg.`;
      yield breach('sodium', message, slotIds);
    }
    if (netCarbsMax !== null && netCarbs > netCarbsMax) {
      const message = `${title} has ${Math.ceil(netCarbs)} g of net carbohydrate, over the keto limit of ${Math.floor(netCarbsMax)} g.`;
      yield breach('carbs', message, slotIds);
    }
    if (carbsMax !== null && carbs > carbsMax) {
      const message = `${title} has ${Math.ceil(carbs)} g of carbohydrate, over the low-carb limit of ${Math.floor(carbsMax)} g.`;
      yield breach('carbs', message, slotIds);
    }
    if (protein < proteinMin) {
      const message = `${title} has ${Math.floor(protein)} g of protein, short of ${proteinMin} g.`;
      yield breach('day-protein', message, slotIds);
    }
  }
}

const BALANCED = [
  { code: 'protein', figure: 'protein', name: 'protein' },
  { code: 'fiber', figure: 'fiber', name: 'fiber' },
  { code: 'produce', figure: 'produceGrams', name: 'vegetables and fruit' },
] as const;

export function* checkBalance({ request, days, plates }: Inspection): Generator<Breach> {
  const targets = balanceTargets(
    request,
    days.map((day) => day.targets),
  );
  const usualDays = totalOf(plates, 'calories') / USUAL_CALORIES;
  for (const { code, figure, name } of BALANCED) {
    const grams = totalOf(plates, figure) / usualDays;
    if (grams < targets[figure]) {
      const message = `The plan has ${Math.floor(grams)} g of ${name} per 2,000 kcal, short of ${targets[figure]} g.`;
      yield breach(code, message);
    }
  }
  const sodium = totalOf(plates, 'sodium');
  if (targets.sodiumMax !== null && sodium > targets.sodiumMax) {
    const average = Math.ceil((sodium / targets.sodiumMax) * USUAL_SODIUM_MG);
    const message = `Sodium averages ${whole(average)} mg a day, above the advised ${whole(USUAL_SODIUM_MG)} mg.`;
    yield breach('average-sodium', message);
  }
}
