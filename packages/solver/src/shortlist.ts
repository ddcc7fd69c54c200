import type { Dish } from './problem.ts';

/**
 * A menu that learns: dishes are drawn mostly from the front, and those that get chosen move
 * forward. So a search over ten times the recipes needs no more draws.
 */
export class Shortlist {
  readonly dishes: Dish[];
  private readonly byRecipe: Map<number, Dish>;

  constructor(dishes: readonly Dish[], promise: (dish: Dish) => number) {
    this.dishes = dishes
      .map((dish) => ({ dish, promise: promise(dish) }))
      .sort((a, b) => b.promise - a.promise)
      .map(({ dish }) => dish);
    this.byRecipe = new Map(dishes.map((dish) => [dish.recipe, dish]));
  }

  find(recipe: number): Dish | undefined {
    return this.byRecipe.get(recipe);
  }

  /** The place that a number from 0 to 1 stands for. */
  placeAt(draw: number): number {
    return (draw * draw * draw * this.dishes.length) | 0;
  }

  promote(place: number): void {
    const ahead = (place * 7) >> 3;
    const winner = this.dishes[place];
    const overtaken = this.dishes[ahead];
    if (!winner || !overtaken) return;
    this.dishes[ahead] = winner;
    this.dishes[place] = overtaken;
  }
}
