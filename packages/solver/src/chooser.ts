import { servesOn, type Draft, type Seat } from './draft.ts';
import type { Dish, Portion } from './problem.ts';
import type { Random } from './random.ts';
import type { Weights } from './weights.ts';

export const TUNE = { draws: 24, jitter: 0.3 };

/** Fills one seat with the best of some dishes, without changing the draft to compare them. */
export class Chooser {
  private readonly draft: Draft;
  private readonly weights: Weights;
  private readonly random: Random;
  private bestScore = Infinity;
  private bestDish: Dish | undefined;
  private bestPortion: Portion | undefined;
  private wantedCalories = 0;

  constructor(draft: Draft, weights: Weights, random: Random) {
    this.draft = draft;
    this.weights = weights;
    this.random = random;
  }

  /** The best of a sample of the menu. With `mustChange`, what the seat held is left out. */
  fill(seat: Seat, mustChange: boolean): void {
    const { shortlist, keptDish } = seat;
    this.open(seat);
    if (!mustChange) this.consider(seat, keptDish);
    let winningPlace = 0;
    for (let draw = Math.min(TUNE.draws, 2 * shortlist.dishes.length); draw > 0; draw--) {
      const place = shortlist.drawPlace(this.random);
      const dish = shortlist.dishes[place];
      if (dish && dish !== keptDish && this.consider(seat, dish)) winningPlace = place;
    }
    shortlist.promote(winningPlace);
    this.close(seat);
  }

  /** This dish, in the portion that suits the day. */
  serve(seat: Seat, dish: Dish): void {
    this.open(seat);
    this.consider(seat, dish);
    this.close(seat);
  }

  /** The same dish, in the best of all its portions. */
  resize(seat: Seat): void {
    this.open(seat);
    for (const portion of seat.dish.portions) this.weigh(seat, seat.dish, portion, 0);
    this.close(seat);
  }

  private open(seat: Seat): void {
    const { nutrition } = this.draft;
    this.draft.lift(seat);
    nutrition.add(seat.sitting, seat.portion, -1);
    const { limits, calories } = nutrition.day(seat.sitting.day);
    // Where calories may drift, the smallest day that is allowed is the cheapest.
    const frugal = this.weights.calorieMiss < 0.05 || this.random.next() < 0.1;
    this.wantedCalories = (frugal ? limits.caloriesMin : limits.calories) - calories;
    this.bestScore = Infinity;
    this.bestDish = undefined;
    this.bestPortion = undefined;
  }

  private close(seat: Seat): void {
    this.draft.nutrition.add(seat.sitting, seat.portion, 1);
    this.draft.put(seat, this.bestDish ?? seat.dish, this.bestPortion ?? seat.portion);
  }

  /** Tries the portions on either side of what the day lacks. True when one is the best so far. */
  private consider(seat: Seat, dish: Dish): boolean {
    const { sitting } = seat;
    if (!servesOn(dish, sitting.day)) return false;
    const { variety } = this.draft;
    const { weights } = this;
    let score = weights.variety * variety.repeatsWith(sitting, dish);
    if (score - weights.appeal * dish.appeal >= this.bestScore) return false;
    if (weights.appeal > 0) score += weights.appeal * variety.dullnessWith(sitting, dish);
    if (score >= this.bestScore) return false;

    let smaller: Portion | undefined;
    let larger: Portion | undefined;
    for (const portion of dish.portions) {
      if (portion.calories * (1 - portion.leftoverShare) >= this.wantedCalories) {
        larger = portion;
        break;
      }
      smaller = portion;
    }
    if (larger) this.weigh(seat, dish, larger, score);
    if (smaller) this.weigh(seat, dish, smaller, score);
    return this.bestDish === dish;
  }

  private weigh({ sitting }: Seat, dish: Dish, portion: Portion, dishScore: number): void {
    const { weights } = this;
    const score = dishScore + this.draft.nutrition.penaltyWith(sitting, portion, weights);
    if (score >= this.bestScore) return;
    const ceilingCents = (this.bestScore - score) / weights.cents;
    const cents = this.draft.basket.addedCents(sitting.day, dish, portion, ceilingCents);
    if (cents >= ceilingCents) return;
    this.bestScore = score + cents * weights.cents;
    this.bestDish = dish;
    this.bestPortion = portion;
  }
}
