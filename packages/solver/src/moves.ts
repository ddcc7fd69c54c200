import { Chooser } from './chooser.ts';
import { servesOn, type Draft, type Seat } from './draft.ts';
import type { Dish } from './problem.ts';
import type { Random } from './random.ts';
import type { Weights } from './weights.ts';

/** How often each move is tried. Bringing in a dish has the rest. */
const MIX = { replace: 0.45, resize: 0.13, exchange: 0.15, drop: 0.14 };
const MOST_CLEARED = 4;

interface Neighbours {
  /** Seats that feed one of the same days. */
  sameDay: Seat[];
  /** Seats of the same course within a week either way. */
  sameCourse: Seat[];
  /** Seats close enough to share a package. */
  nearby: Seat[];
}

const NO_NEIGHBOURS: Neighbours = { sameDay: [], sameCourse: [], nearby: [] };

const hasChoice = ({ shortlist: { dishes } }: Seat) =>
  dishes.length > 1 || dishes.some((dish) => dish.portions.length > 1);

function neighboursOf(seat: Seat, seats: readonly Seat[]): Neighbours {
  const daysFed = ({ sitting: { day, leftoverDay } }: Seat) =>
    (1 << day) | (leftoverDay < 0 ? 0 : 1 << leftoverDay);
  const others = seats.filter((other) => other !== seat);
  const nearby = others.filter((other) => Math.abs(other.sitting.day - seat.sitting.day) < 7);
  return {
    sameDay: others.filter((other) => (daysFed(other) & daysFed(seat)) !== 0),
    sameCourse: nearby.filter((other) => other.sitting.course === seat.sitting.course),
    nearby,
  };
}

/**
 * The changes that the search tries. A package is only saved when every meal that uses it goes,
 * and only pays when several share it, so most moves clear a few related seats and refill them.
 */
export class Moves {
  readonly seats: Seat[];
  private readonly neighbours: Map<Seat, Neighbours>;
  private readonly draft: Draft;
  private readonly chooser: Chooser;
  private readonly random: Random;
  private readonly cleared: Seat[] = [];

  constructor(draft: Draft, weights: Weights, random: Random) {
    this.draft = draft;
    this.random = random;
    this.chooser = new Chooser(draft, weights, random);
    this.seats = draft.seats.filter(hasChoice);
    this.neighbours = new Map(this.seats.map((seat) => [seat, neighboursOf(seat, this.seats)]));
  }

  fillAll(): void {
    for (const seat of this.seats) this.draft.lift(seat);
    for (const seat of this.seats) this.chooser.fill(seat, false);
  }

  tryOne(): void {
    const seat = this.random.pick(this.seats);
    const neighbours = this.neighbours.get(seat) ?? NO_NEIGHBOURS;
    let draw = this.random.next();
    if ((draw -= MIX.replace) < 0) this.replace(seat, neighbours);
    else if ((draw -= MIX.resize) < 0) this.shiftCalories(seat, neighbours);
    else if ((draw -= MIX.exchange) < 0) this.exchange(seat, neighbours);
    else if (draw - MIX.drop < 0) this.dropFood(seat, neighbours);
    else this.introduce(seat, neighbours);
  }

  /** A new dish seldom has the old one's calories, so another meal of its day makes up for it. */
  private replace(seat: Seat, { sameDay }: Neighbours): void {
    this.chooser.fill(seat, true);
    if (sameDay.length > 0) this.chooser.resize(this.random.pick(sameDay));
  }

  private shiftCalories(seat: Seat, { sameDay }: Neighbours): void {
    this.draft.put(seat, seat.dish, this.random.pick(seat.dish.portions));
    if (sameDay.length === 0) return;
    const other = this.random.pick(sameDay);
    if (this.random.next() < 0.2) this.chooser.fill(other, false);
    else this.chooser.resize(other);
  }

  private exchange(seat: Seat, { sameCourse, nearby }: Neighbours): void {
    const partners = this.random.next() < 0.6 ? sameCourse : nearby;
    if (partners.length === 0) return;
    const other = this.random.pick(partners);
    const incoming = this.dishFor(seat, other.dish);
    const outgoing = this.dishFor(other, seat.dish);
    if (!incoming || incoming === seat.dish) return;
    this.draft.lift(other);
    this.chooser.serve(seat, incoming);
    if (outgoing) this.chooser.serve(other, outgoing);
    else this.chooser.fill(other, false);
  }

  /** Clears the meals that use one of this dish's foods. */
  private dropFood(seat: Seat, { nearby }: Neighbours): void {
    const { foods } = seat.dish;
    const food = foods[this.random.below(this.random.below(foods.length) + 1)];
    if (food === undefined) return;
    const start = this.random.below(nearby.length);
    for (let step = 0; step < nearby.length && this.cleared.length < MOST_CLEARED; step++) {
      const other = nearby[(start + step) % nearby.length];
      if (other?.dish.foods.includes(food)) this.clear(other);
    }
    this.chooser.fill(seat, true);
    this.refill(undefined);
  }

  /** Brings in a dish that would lose alone, and lets other meals share what it opens. */
  private introduce(seat: Seat, { sameCourse, nearby }: Neighbours): void {
    const { shortlist } = seat;
    const dish = shortlist.dishes[shortlist.placeAt(this.random.next())];
    if (!dish || dish === seat.dish || !servesOn(dish, seat.sitting.day)) return;
    for (const other of sameCourse) {
      if (other.dish.recipe === seat.dish.recipe) this.clear(other);
    }
    const repeats = this.cleared.length > 0 && this.random.next() < 0.7;
    if (!repeats && nearby.length > 0) this.clear(this.random.pick(nearby));
    this.chooser.serve(seat, dish);
    this.refill(repeats ? dish : undefined);
  }

  private clear(seat: Seat): void {
    if (seat.lifted) return;
    this.draft.lift(seat);
    this.cleared.push(seat);
  }

  private refill(repeated: Dish | undefined): void {
    for (let seat = this.cleared.pop(); seat; seat = this.cleared.pop()) {
      const dish = repeated && this.dishFor(seat, repeated);
      if (dish) this.chooser.serve(seat, dish);
      else this.chooser.fill(seat, false);
    }
  }

  private dishFor(seat: Seat, like: Dish): Dish | undefined {
    const dish = seat.shortlist.find(like.recipe);
    return dish && servesOn(dish, seat.sitting.day) ? dish : undefined;
  }
}
