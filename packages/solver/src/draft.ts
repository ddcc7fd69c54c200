import { Basket } from './basket.ts';
import { Checkout } from './checkout.ts';
import { Nutrition } from './nutrition.ts';
import type { Choice, Dish, Portion, Problem } from './problem.ts';
import { Shortlist } from './shortlist.ts';
import { toSitting, Variety, type Sitting } from './variety.ts';
import type { Weights } from './weights.ts';

/** A slot with what it holds now, and what it held when the draft was last accepted. */
export interface Seat extends Choice {
  readonly sitting: Sitting;
  readonly shortlist: Shortlist;
  keptDish: Dish;
  keptPortion: Portion;
  /** Out of the basket and the variety counts, though still counted as eaten. */
  lifted: boolean;
  touched: boolean;
}

function middlePortion({ portions }: Dish): Portion {
  const portion = portions[portions.length >> 1];
  if (!portion) throw new RangeError('A dish has no portions');
  return portion;
}

export const servesOn = (dish: Dish, day: number) => ((dish.dayMask >> day) & 1) === 1;

/** The plan being searched: changes are tried, then accepted or undone as one. */
export class Draft {
  readonly seats: Seat[];
  readonly nutrition: Nutrition;
  readonly variety: Variety;
  readonly basket: Basket;
  readonly checkout: Checkout;
  private readonly touched: Seat[] = [];

  constructor(problem: Problem) {
    this.nutrition = new Nutrition(problem.days, problem.balance);
    this.variety = new Variety(problem);
    this.basket = new Basket(problem);
    this.checkout = new Checkout(problem);

    const shortlists = problem.menus.map(
      (menu) => new Shortlist(menu, (dish) => this.promiseOf(dish, problem)),
    );
    this.seats = problem.slots.map((slot) => {
      const shortlist = shortlists[slot.menu];
      const dish = shortlist?.dishes.find((candidate) => servesOn(candidate, slot.day));
      if (!shortlist || !dish) throw new RangeError(`A slot of day ${slot.day} has no dish`);
      const portion = middlePortion(dish);
      return {
        sitting: toSitting(slot, problem.courses),
        shortlist,
        dish,
        portion,
        keptDish: dish,
        keptPortion: portion,
        lifted: true,
        touched: false,
      };
    });
    for (const seat of this.seats) {
      this.nutrition.add(seat.sitting, seat.portion, 1);
      this.checkout.add(seat.sitting.day, seat.dish, seat.portion, 1);
      this.put(seat, seat.dish, seat.portion);
    }
    this.checkout.quoteCents();
    this.accept();
  }

  /** Every penalty but the cost. */
  penalty(weights: Weights): number {
    return this.nutrition.penalty(weights) + this.variety.penalty(weights);
  }

  lift(seat: Seat): void {
    if (seat.lifted) return;
    if (!seat.touched) this.touched.push(seat);
    seat.touched = true;
    seat.lifted = true;
    this.variety.remove(seat.sitting, seat.dish);
    this.basket.add(seat.sitting.day, seat.dish, seat.portion, -1);
  }

  put(seat: Seat, dish: Dish, portion: Portion): void {
    this.lift(seat);
    if (portion !== seat.portion) {
      this.nutrition.add(seat.sitting, seat.portion, -1);
      this.nutrition.add(seat.sitting, portion, 1);
    }
    this.variety.add(seat.sitting, dish);
    this.basket.add(seat.sitting.day, dish, portion, 1);
    seat.dish = dish;
    seat.portion = portion;
    seat.lifted = false;
  }

  hasChanged(): boolean {
    return this.touched.some(differs);
  }

  /** The true cost with the changes. Follow it with `accept` or `withdraw`. */
  quoteCents(): number {
    this.bookChanges(1);
    return this.checkout.quoteCents();
  }

  accept(): void {
    this.checkout.settle(true);
    for (let seat = this.touched.pop(); seat; seat = this.touched.pop()) {
      seat.keptDish = seat.dish;
      seat.keptPortion = seat.portion;
      seat.touched = false;
    }
  }

  withdraw(): void {
    this.bookChanges(-1);
    this.checkout.settle(false);
    this.undo();
  }

  undo(): void {
    for (let seat = this.touched.pop(); seat; seat = this.touched.pop()) {
      if (seat.lifted || differs(seat)) this.put(seat, seat.keptDish, seat.keptPortion);
      seat.touched = false;
    }
  }

  snapshot(): Choice[] {
    return this.seats.map(({ dish, portion }) => ({ dish, portion }));
  }

  private bookChanges(direction: 1 | -1): void {
    for (const seat of this.touched) {
      if (!differs(seat)) continue;
      const { day } = seat.sitting;
      if (direction === 1) {
        this.checkout.add(day, seat.dish, seat.portion, 1);
        this.checkout.add(day, seat.keptDish, seat.keptPortion, -1);
      } else {
        this.checkout.add(day, seat.keptDish, seat.keptPortion, 1);
        this.checkout.add(day, seat.dish, seat.portion, -1);
      }
    }
  }

  /** A first guess at a dish's worth: cheap calories, and appeal as far as the budget has room. */
  private promiseOf(dish: Dish, { days, budgetCents, centsPerPoint }: Problem): number {
    const portion = middlePortion(dish);
    const planCalories = days.reduce((sum, day) => sum + day.calories, 0);
    const usedCents = this.basket.usedCents(dish, portion);
    const fairCents = (0.6 * budgetCents * portion.calories) / planCalories;
    const appeal = budgetCents > 0 ? dish.appeal : 0;
    return appeal - Math.max(0.1 * usedCents, usedCents - fairCents) / centsPerPoint;
  }
}

const differs = (seat: Seat) => seat.portion !== seat.keptPortion || seat.dish !== seat.keptDish;
