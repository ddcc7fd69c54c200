import { mainProteinOf } from '@larder/food';
import { DINNER_PROTEIN_LIMIT, RECIPE_LIMITS } from '../targets.ts';
import { breach, type Breach } from './breach.ts';
import { slotIdsOf, type Inspection, type Plate } from './inspection.ts';

function busiestWindow(plates: readonly Plate[], windowDays: number): Plate[] {
  return plates
    .map((first) => plates.filter(({ day }) => day >= first.day && day < first.day + windowDays))
    .reduce((most, window) => (window.length > most.length ? window : most), []);
}

export function* checkRepeats({ plates, days }: Inspection): Generator<Breach> {
  const cooked = plates.filter(({ shown }) => !shown.leftoverOf);
  for (const alike of Map.groupBy(cooked, ({ meal, shown }) => `${meal} ${shown.id}`).values()) {
    const [first] = alike;
    if (!first) continue;
    const { maxUses, windowDays } = RECIPE_LIMITS[first.meal];
    const busiest = busiestWindow(alike, windowDays);
    const running = alike.filter(({ day }) =>
      alike.some((other) => Math.abs(other.day - day) === 1),
    );
    const subject = `${first.shown.name} is ${first.meal === 'snack' ? 'the snack' : first.meal}`;
    if (busiest.length > maxUses) {
      const message = `${subject} ${busiest.length} times in ${Math.min(windowDays, days.length)} days.`;
      yield breach('repeat', message, slotIdsOf(busiest));
    } else if (running.length > 0) {
      yield breach('repeat', `${subject} two days running.`, slotIdsOf(running));
    }
  }
}

export function* checkProteins({ plates, catalogue }: Inspection): Generator<Breach> {
  const { maxUses, windowDays } = DINNER_PROTEIN_LIMIT;
  const byProtein = Map.groupBy(
    plates.filter(({ meal }) => meal === 'dinner'),
    ({ recipe }) => recipe && mainProteinOf(recipe, catalogue),
  );
  for (const [protein, dinners] of byProtein) {
    const busiest = busiestWindow(dinners, windowDays);
    if (!protein || busiest.length <= maxUses) continue;
    const message = `${busiest.length} dinners in one week are built on ${protein.replaceAll('-', ' ')}.`;
    yield breach('protein-repeat', message, slotIdsOf(busiest));
  }
}
