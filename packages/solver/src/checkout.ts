import type { Dish, Portion, Problem } from './problem.ts';

interface Account {
  food: number;
  gramsByDay: Float64Array;
  cents: number;
  pendingCents: number;
  changed: boolean;
}

/** The true cost of a plan. Only the foods that changed since the last total are priced again. */
export class Checkout {
  private readonly accounts: Account[];
  private readonly changed: Account[] = [];
  private readonly checkoutCents: Problem['checkoutCents'];
  private packagedCents = 0;
  private looseCents = 0;

  constructor({ foods, days, checkoutCents }: Problem) {
    this.checkoutCents = checkoutCents;
    const grams = new Float64Array(foods.length * days.length);
    this.accounts = foods.map((_, food) => ({
      food,
      gramsByDay: grams.subarray(food * days.length, (food + 1) * days.length),
      cents: 0,
      pendingCents: 0,
      changed: false,
    }));
  }

  get cents(): number {
    return this.packagedCents + this.looseCents;
  }

  add(day: number, { foods }: Dish, portion: Portion, sign: 1 | -1): void {
    this.looseCents += sign * portion.looseCents;
    for (let line = 0; line < foods.length; line++) {
      const account = this.accounts[foods[line] ?? 0];
      if (!account) continue;
      const grams = (account.gramsByDay[day] ?? 0) + sign * (portion.grams[line] ?? 0);
      account.gramsByDay[day] = grams < 1e-6 ? 0 : grams;
      if (!account.changed) this.changed.push(account);
      account.changed = true;
    }
  }

  /** The total with the changes so far, which `settle` then keeps or forgets. */
  quoteCents(): number {
    let cents = this.cents;
    for (const account of this.changed) {
      account.pendingCents = this.checkoutCents(account.food, account.gramsByDay);
      cents += account.pendingCents - account.cents;
    }
    return cents;
  }

  /** Before forgetting a quote, the caller takes its changes back. */
  settle(keep: boolean): void {
    for (let account = this.changed.pop(); account; account = this.changed.pop()) {
      account.changed = false;
      if (!keep) continue;
      this.packagedCents += account.pendingCents - account.cents;
      account.cents = account.pendingCents;
    }
  }
}
