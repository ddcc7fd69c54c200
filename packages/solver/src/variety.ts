import { countDays, countRepeats, daysAround } from './day-sets.ts';
import type { Course, Dish, Problem, Slot } from './problem.ts';
import type { Weights } from './weights.ts';

const DISTANT_REPEAT = 0.3;
const DISTANT_TRAIT = 0.15;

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
  return { day, course, menu, leftoverDay, rules, nearDays, weekDays: daysAround(day, 6) };
}

/** On which days each recipe, protein and trait is served, course by course. */
export class Variety {
  private readonly courseCount: number;
  private readonly recipeDays: Int32Array;
  private readonly recipeUses: Int32Array;
  private readonly proteinDays: Int32Array;
  private readonly traitDays: Int32Array;
  private readonly traitWeights: Float64Array;
  private repeats = 0;
  private dullness = 0;

  constructor(problem: Problem) {
    this.courseCount = problem.courses.length;
    this.recipeDays = new Int32Array(problem.recipeCount * this.courseCount);
    this.recipeUses = new Int32Array(problem.recipeCount);
    this.proteinDays = new Int32Array(problem.proteinCount * this.courseCount);
    this.traitDays = new Int32Array(problem.traitWeights.length * this.courseCount);
    this.traitWeights = Float64Array.from(problem.traitWeights);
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
  dullnessWith({ rules, nearDays, weekDays }: Sitting, dish: Dish): number {
    let dullness = -dish.appeal;
    const uses = this.recipeUses[dish.recipe] ?? 0;
    for (let course = 0; course < this.courseCount; course++) {
      if (uses !== 0) {
        const days = this.recipeDays[dish.recipe * this.courseCount + course] ?? 0;
        const repeats = countDays(days & weekDays) + DISTANT_REPEAT * countDays(days);
        dullness += repeats * rules.repeatWeight;
      }
      for (const trait of dish.traits) {
        const days = (this.traitDays[trait * this.courseCount + course] ?? 0) & weekDays;
        if (days === 0) continue;
        const alike = countDays(days & nearDays) + DISTANT_TRAIT * countDays(days);
        dullness += alike * (this.traitWeights[trait] ?? 0);
      }
    }
    return dullness;
  }

  private toggle({ day, course }: Sitting, dish: Dish, sign: 1 | -1): void {
    const flip = (sets: Int32Array, index: number) => {
      const at = index * this.courseCount + course;
      sets[at] = (sets[at] ?? 0) ^ (1 << day);
    };
    this.recipeUses[dish.recipe] = (this.recipeUses[dish.recipe] ?? 0) + sign;
    flip(this.recipeDays, dish.recipe);
    if (dish.protein >= 0) flip(this.proteinDays, dish.protein);
    for (const trait of dish.traits) flip(this.traitDays, trait);
  }
}
