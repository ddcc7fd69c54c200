import { countDays, countRepeats, daysAround } from './day-sets.ts';
import type { Course, Dish, Problem, Slot } from './problem.ts';
import type { Weights } from './weights.ts';

const DISTANT_REPEAT = 0.3;
const WEEK_REACH = 6;
/** How much a shared trait counts, from six days before to six days after. */
const CLOSENESS = Float64Array.from({ length: 2 * WEEK_REACH + 1 }, (_, at) =>
  Math.abs(at - WEEK_REACH) <= 1 ? 1.1 : 0.25,
);

/** A slot with what is needed to judge its repeats. */
export interface Sitting extends Slot {
  rules: Course;
  nearDays: number;
  weekDays: number;
}

export function toSitting(slot: Slot, courses: readonly Course[]): Sitting {
  const { day, course, menu, leftoverDay } = slot;
  const rules = courses[course];
  if (!rules) throw new RangeError(`The problem has no course ${course}`);
  const nearDays = daysAround(day, 1);
  return { day, course, menu, leftoverDay, rules, nearDays, weekDays: daysAround(day, WEEK_REACH) };
}

/** On which days each recipe, protein and trait is served, course by course. */
export class Variety {
  private readonly courseCount: number;
  private readonly dayCount: number;
  private readonly recipeDays: Int32Array;
  private readonly recipeUses: Int32Array;
  private readonly proteinDays: Int32Array;
  /** For each trait and day: what one more dish with that trait would lose there. */
  private readonly traitDullness: Float64Array;
  private readonly traitWeights: Float64Array;
  private readonly repeatWeights: Float64Array;
  private repeats = 0;
  private dullness = 0;

  constructor(problem: Problem) {
    this.courseCount = problem.courses.length;
    this.dayCount = problem.days.length;
    this.recipeDays = new Int32Array(problem.recipeCount * this.courseCount);
    this.recipeUses = new Int32Array(problem.recipeCount);
    this.proteinDays = new Int32Array(problem.proteinCount * this.courseCount);
    this.traitDullness = new Float64Array(problem.traitWeights.length * this.dayCount);
    this.traitWeights = Float64Array.from(problem.traitWeights);
    this.repeatWeights = Float64Array.from(problem.courses, ({ repeatWeight }) => repeatWeight);
  }

  add(sitting: Sitting, dish: Dish): void {
    this.repeats += this.repeatsWith(sitting, dish);
    this.dullness += this.dullnessWith(sitting, dish);
    this.toggle(sitting, dish, 1);
  }

  remove(sitting: Sitting, dish: Dish): void {
    this.toggle(sitting, dish, -1);
    this.repeats -= this.repeatsWith(sitting, dish);
    this.dullness -= this.dullnessWith(sitting, dish);
  }

  penalty(weights: Weights): number {
    return weights.variety * this.repeats + weights.appeal * this.dullness;
  }

  /** The breaches of the repeat limits that serving the dish would add. */
  repeatsWith({ day, course, rules, nearDays }: Sitting, dish: Dish): number {
    let repeats = 0;
    if (this.recipeUses[dish.recipe] !== 0) {
      for (let other = 0; other < this.courseCount; other++) {
        const days = this.recipeDays[dish.recipe * this.courseCount + other] ?? 0;
        if (days === 0) continue;
        repeats +=
          other === course
            ? countRepeats(days | (1 << day), rules.recipeLimit, false) -
              countRepeats(days, rules.recipeLimit, false)
            : countDays(days & nearDays);
      }
    }
    if (rules.proteinLimit && dish.protein >= 0) {
      const days = this.proteinDays[dish.protein * this.courseCount + course] ?? 0;
      if (countDays(days) >= rules.proteinLimit.maxUses) {
        repeats +=
          countRepeats(days | (1 << day), rules.proteinLimit, true) -
          countRepeats(days, rules.proteinLimit, true);
      }
    }
    return repeats;
  }

  /** The appeal that serving the dish would lose to sameness, less its own. */
  dullnessWith({ day, weekDays, course }: Sitting, dish: Dish): number {
    const { traits } = dish;
    let dullness = -dish.appeal;
    for (let nth = 0; nth < traits.length; nth++) {
      dullness += this.traitDullness[(traits[nth] ?? 0) * this.dayCount + day] ?? 0;
    }
    if (this.recipeUses[dish.recipe] === 0) return dullness;
    for (let other = 0; other < this.courseCount; other++) {
      const days = this.recipeDays[dish.recipe * this.courseCount + other] ?? 0;
      if (days === 0) continue;
      // The same from either side, so that the total does not depend on the order of changes.
      const weight = Math.max(this.repeatWeights[course] ?? 0, this.repeatWeights[other] ?? 0);
      dullness += weight * (countDays(days & weekDays) + DISTANT_REPEAT * countDays(days));
    }
    return dullness;
  }

  private toggle({ day, course }: Sitting, dish: Dish, sign: 1 | -1): void {
    const { recipeDays, proteinDays, traitDullness, dayCount } = this;
    const ofRecipe = dish.recipe * this.courseCount + course;
    recipeDays[ofRecipe] = (recipeDays[ofRecipe] ?? 0) ^ (1 << day);
    this.recipeUses[dish.recipe] = (this.recipeUses[dish.recipe] ?? 0) + sign;
    if (dish.protein >= 0) {
      const ofProtein = dish.protein * this.courseCount + course;
      proteinDays[ofProtein] = (proteinDays[ofProtein] ?? 0) ^ (1 << day);
    }
    const first = Math.max(0, day - WEEK_REACH);
    const last = Math.min(dayCount - 1, day + WEEK_REACH);
    for (const trait of dish.traits) {
      const weight = sign * (this.traitWeights[trait] ?? 0);
      for (let other = first; other <= last; other++) {
        const at = trait * dayCount + other;
        const closeness = CLOSENESS[other - day + WEEK_REACH] ?? 0;
        traitDullness[at] = (traitDullness[at] ?? 0) + weight * closeness;
      }
    }
  }
}
