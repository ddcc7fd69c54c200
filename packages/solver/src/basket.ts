import type { Dish, Portion, Problem } from './problem.ts';

const SIZES = 3;
/** Keeps sums that drift past a package's weight from opening another. */
const SLACK_GRAMS = 0.004;

/**
 * A quick estimate of the checkout. Each food has a bin for every run of days that can share a
 * package, and a bin costs the fewest whole packages that cover it.
 */
export class Basket {
  cents = 0;
  private readonly foodCount: number;
  private readonly binOfDayAndFood: Int32Array;
  private readonly binGrams: Float64Array;
  private readonly binCents: Float64Array;
  /** For each food and size: packages per gram, then cents per package. */
  private readonly sizes: Float64Array;
  private readonly centsPerGram: Float64Array;

  constructor({ foods, days }: Problem) {
    this.foodCount = foods.length;
    this.binOfDayAndFood = new Int32Array(days.length * foods.length);
    this.sizes = new Float64Array(foods.length * SIZES * 2);
    this.centsPerGram = new Float64Array(foods.length);
    const binGrams: number[] = [];
    foods.forEach(({ packages, pantryGrams, runStarts }, food) => {
      for (let day = 0; day < days.length; day++) {
        if (day === 0) binGrams.push(-SLACK_GRAMS - pantryGrams);
        else if ((runStarts >> day) & 1) binGrams.push(-SLACK_GRAMS);
        this.binOfDayAndFood[day * foods.length + food] = binGrams.length - 1;
      }
      packages.slice(0, SIZES).forEach(({ grams, cents }, size) => {
        this.sizes[(food * SIZES + size) * 2] = 1 / grams;
        this.sizes[(food * SIZES + size) * 2 + 1] = cents;
      });
      this.centsPerGram[food] = Math.min(...packages.map(({ grams, cents }) => cents / grams));
    });
    this.binGrams = Float64Array.from(binGrams);
    this.binCents = new Float64Array(binGrams.length);
  }

  add(day: number, { foods }: Dish, portion: Portion, sign: 1 | -1): void {
    let added = sign * portion.looseCents;
    for (let line = 0; line < foods.length; line++) {
      const food = foods[line] ?? 0;
      const bin = this.binOfDayAndFood[day * this.foodCount + food] ?? 0;
      const grams = (this.binGrams[bin] ?? 0) + sign * (portion.grams[line] ?? 0);
      const cents = this.packagedCents(food, grams);
      added += cents - (this.binCents[bin] ?? 0);
      this.binGrams[bin] = grams;
      this.binCents[bin] = cents;
    }
    this.cents += added;
  }

  /** What the portion would add. Stops counting once it is past `ceilingCents`. */
  addedCents(day: number, { foods }: Dish, portion: Portion, ceilingCents: number): number {
    let added = portion.looseCents;
    for (let line = 0; line < foods.length && added <= ceilingCents; line++) {
      const food = foods[line] ?? 0;
      const bin = this.binOfDayAndFood[day * this.foodCount + food] ?? 0;
      const grams = (this.binGrams[bin] ?? 0) + (portion.grams[line] ?? 0);
      added += this.packagedCents(food, grams) - (this.binCents[bin] ?? 0);
    }
    return added;
  }

  /** What the portion would cost if nothing were left over. */
  usedCents({ foods }: Dish, portion: Portion): number {
    let cents = portion.looseCents;
    for (let line = 0; line < foods.length; line++) {
      cents += (portion.grams[line] ?? 0) * (this.centsPerGram[foods[line] ?? 0] ?? 0);
    }
    return cents;
  }

  private packagedCents(food: number, grams: number): number {
    if (grams <= 0) return 0;
    const { sizes } = this;
    const first = food * SIZES * 2;
    let least = Math.ceil(grams * (sizes[first] ?? 0)) * (sizes[first + 1] ?? 0);
    for (let at = first + 2; at < first + SIZES * 2; at += 2) {
      const perGram = sizes[at] ?? 0;
      if (perGram === 0) break;
      const cents = Math.ceil(grams * perGram) * (sizes[at + 1] ?? 0);
      if (cents < least) least = cents;
    }
    return least;
  }
}
