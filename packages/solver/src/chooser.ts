import { servesOn, type Draft, type Seat } from './draft.ts';
import type { Dish, Portion } from './problem.ts';
import type { Random } from './random.ts';
import type { Weights } from './weights.ts';

const DRAWS = 20;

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
    let winningPlace = 0;
    if (!mustChange) this.consider(seat, keptDish);
    // One draw from each stretch of the list, front first, so that the likely winner comes early.
    for (let draw = 0, place = -1; draw < DRAWS; draw++) {
      place = Math.max(place + 1, shortlist.placeAt((draw + this.random.next()) / DRAWS));
      const dish = shortlist.dishes[place];
      if (!dish) break;
      if (dish !== keptDish && this.consider(seat, dish)) winningPlace = place;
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
    for (const portion of seat.dish.portions) this.weigh(seat, seat.dish, portion, 0, 0);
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
    // What the smaller portion costs, the larger costs at least.
    const leastCents = smaller ? this.weigh(seat, dish, smaller, score, 0) : 0;
    if (larger) this.weigh(seat, dish, larger, score, leastCents);
    return this.bestDish === dish;
  }

  /** Keeps the portion if it is the best so far. Returns as much of its cost as was counted. */
  private weigh(
    { sitting }: Seat,
    dish: Dish,
    portion: Portion,
    dishScore: number,
    leastCents: number,
  ): number {
    const { weights } = this;
    if (dishScore + leastCents * weights.cents >= this.bestScore) return 0;
    const score = dishScore + this.draft.nutrition.penaltyWith(sitting, portion, weights);
    const ceilingCents = (this.bestScore - score) / weights.cents;
    if (leastCents >= ceilingCents) return 0;
    const cents = this.draft.basket.addedCents(sitting.day, dish, portion, ceilingCents);
    if (cents < ceilingCents) {
      this.bestScore = score + cents * weights.cents;
      this.bestDish = dish;
      this.bestPortion = portion;
    }
    return cents;
  }
}
