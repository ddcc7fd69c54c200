import type { Balance, Day, Portion, Slot } from './problem.ts';
import type { Weights } from './weights.ts';

// Each unit is roughly what changing one meal can mend.
const PER_CALORIE = 1 / 60;
const PER_SODIUM_MG = 1 / 150;
const PER_SALT_MG = 1 / 500;
const PER_CARB = 1 / 8;
const PER_PROTEIN = 1 / 10;
const PER_FIBER = 1 / 5;
const PER_PRODUCE_GRAM = 1 / 100;

const NOTHING: Portion = {
  calories: 0,
  sodiumMg: 0,
  saltSodiumMg: 0,
  carbs: 0,
  protein: 0,
  fiber: 0,
  produceGrams: 0,
  leftoverShare: 0,
  stretch: 0,
  looseCents: 0,
  grams: new Float64Array(),
};

const excess = (amount: number) => (amount > 0 ? amount : 0);

export class DayTotals {
  readonly limits: Day;
  calories = 0;
  private sodiumMg = 0;
  private saltSodiumMg = 0;
  private carbs = 0;
  private protein = 0;

  constructor(limits: Day) {
    this.limits = limits;
  }

  add(portion: Portion, share: number): void {
    this.calories += portion.calories * share;
    this.sodiumMg += portion.sodiumMg * share;
    this.saltSodiumMg += portion.saltSodiumMg * share;
    this.carbs += portion.carbs * share;
    this.protein += portion.protein * share;
  }

  /** The day's penalty if this share of a portion were added. */
  penaltyWith(portion: Portion, share: number, weights: Weights): number {
    const { limits } = this;
    const calories = this.calories + portion.calories * share;
    const sodiumMg = this.sodiumMg + portion.sodiumMg * share;
    const seasonedMg = sodiumMg + this.saltSodiumMg + portion.saltSodiumMg * share;
    const carbs = this.carbs + portion.carbs * share;
    const protein = this.protein + portion.protein * share;
    const outside = excess(limits.caloriesMin - calories) + excess(calories - limits.caloriesMax);
    return (
      weights.calories * PER_CALORIE * outside +
      weights.sodium * PER_SODIUM_MG * excess(sodiumMg - limits.sodiumMaxMg) +
      weights.carbs * PER_CARB * excess(carbs - limits.carbsMax) +
      weights.dayProtein * PER_PROTEIN * excess(limits.proteinMin - protein) +
      weights.appeal * PER_SALT_MG * excess(seasonedMg - limits.seasonedSodiumMg) +
      (weights.calorieMiss * 100 * Math.abs(calories - limits.calories)) / limits.calories
    );
  }
}

/** Running totals of what one person eats, by day and over the plan. */
export class Nutrition {
  private readonly days: DayTotals[];
  private readonly balance: Balance;
  private calories = 0;
  private sodiumMg = 0;
  private protein = 0;
  private fiber = 0;
  private produceGrams = 0;
  private stretch = 0;

  constructor(days: readonly Day[], balance: Balance) {
    this.days = days.map((limits) => new DayTotals(limits));
    this.balance = balance;
  }

  day(index: number): DayTotals {
    const totals = this.days[index];
    if (!totals) throw new RangeError(`The problem has no day ${index}`);
    return totals;
  }

  add(slot: Slot, portion: Portion, sign: 1 | -1): void {
    this.day(slot.day).add(portion, sign * (1 - portion.leftoverShare));
    if (slot.leftoverDay >= 0) {
      this.day(slot.leftoverDay).add(portion, sign * portion.leftoverShare);
    }
    this.calories += sign * portion.calories;
    this.sodiumMg += sign * portion.sodiumMg;
    this.protein += sign * portion.protein;
    this.fiber += sign * portion.fiber;
    this.produceGrams += sign * portion.produceGrams;
    this.stretch += sign * portion.stretch;
  }

  /** The part of the penalty that this slot can change, if it held the portion. */
  penaltyWith(slot: Slot, portion: Portion, weights: Weights): number {
    const { leftoverShare } = portion;
    const leftover =
      slot.leftoverDay < 0
        ? 0
        : this.day(slot.leftoverDay).penaltyWith(portion, leftoverShare, weights);
    return (
      leftover +
      this.day(slot.day).penaltyWith(portion, 1 - leftoverShare, weights) +
      this.balancePenaltyWith(portion, weights)
    );
  }

  penalty(weights: Weights): number {
    let penalty = this.balancePenaltyWith(NOTHING, weights);
    for (const day of this.days) penalty += day.penaltyWith(NOTHING, 0, weights);
    return penalty;
  }

  private balancePenaltyWith(portion: Portion, weights: Weights): number {
    const { balance } = this;
    const calories = this.calories + portion.calories;
    const protein = balance.proteinPerCalorie * calories - this.protein - portion.protein;
    const fiber = balance.fiberPerCalorie * calories - this.fiber - portion.fiber;
    const produce = balance.producePerCalorie * calories - this.produceGrams - portion.produceGrams;
    const sodiumMg = this.sodiumMg + portion.sodiumMg - balance.sodiumMaxMg;
    return (
      weights.protein * PER_PROTEIN * excess(protein) +
      weights.fiber * PER_FIBER * excess(fiber) +
      weights.produce * PER_PRODUCE_GRAM * excess(produce) +
      weights.planSodium * PER_SODIUM_MG * excess(sodiumMg) +
      weights.stretch * (this.stretch + portion.stretch)
    );
  }
}
