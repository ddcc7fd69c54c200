import type { Ingredient, Package } from '../catalogue/catalogue.ts';

export const DAYS_PER_TRIP = 7;

/** Weights are whole hundredths of a gram here, so the order of additions cannot matter. */
const hundredths = (grams: number) => Math.round(grams * 100);

/** What one trip does about one ingredient. */
export interface Purchase {
  trip: number;
  /** Edible weight that this trip's meals use. */
  grams: number;
  pantryGrams: number;
  /** Left from an earlier trip. */
  carriedGrams: number;
  size: Package;
  packages: number;
  /** What the checkout charges. */
  cents: number;
}

export function tripOfDay(day: number): number {
  return Math.floor(day / DAYS_PER_TRIP) + 1;
}

export function dayOfTrip(trip: number): number {
  return (trip - 1) * DAYS_PER_TRIP;
}

/** Whether food from the latest trip is still good on this day, if need be by freezing it. */
export function isUsableOnDay({ shelfLife }: Ingredient, day: number): boolean {
  return shelfLife.freezable || day % DAYS_PER_TRIP <= shelfLife.unopenedDays;
}

/**
 * Walks one ingredient through a plan and returns what the checkouts charge for it. The solver
 * calls this in its inner loop, so it allocates nothing unless `onPurchase` is given.
 */
export function checkoutCents(
  ingredient: Ingredient,
  gramsByDay: ArrayLike<number>,
  pantryGrams: number,
  buyStaples: boolean,
  onPurchase?: (purchase: Purchase) => void,
): number {
  const { freezable, unopenedDays, openedDays } = ingredient.shelfLife;
  const pantryGoodUntil = freezable ? Infinity : unopenedDays;
  let pantry = hundredths(pantryGrams);
  let stock = 0;
  let stockGoodUntil = Infinity;
  let totalCents = 0;

  for (let tripDay = 0; tripDay < gramsByDay.length; tripDay += DAYS_PER_TRIP) {
    const endDay = Math.min(tripDay + DAYS_PER_TRIP, gramsByDay.length);
    let used = 0;
    let fromPantry = 0;
    let carried = 0;
    // The first day that the pantry and earlier trips do not cover, and what it lacks.
    let firstDay = endDay;
    let firstShortfall = 0;
    for (let day = tripDay; day < endDay; day++) {
      let need = hundredths(gramsByDay[day] ?? 0);
      if (need <= 0) continue;
      used += need;
      if (firstDay < endDay) continue;
      const ofPantry = day <= pantryGoodUntil ? Math.min(need, pantry) : 0;
      const ofStock = day <= stockGoodUntil ? Math.min(need - ofPantry, stock) : 0;
      pantry -= ofPantry;
      fromPantry += ofPantry;
      stock -= ofStock;
      carried += ofStock;
      need -= ofPantry + ofStock;
      if (need > 0) {
        firstDay = day;
        firstShortfall = need;
      }
    }
    if (used === 0) continue;

    let size = ingredient.packages[0];
    let packages = 0;
    let cents = firstDay < endDay ? Infinity : 0;
    if (firstDay < endDay) {
      for (const candidate of ingredient.packages) {
        const content = hundredths(candidate.edibleGrams);
        let count = 0;
        let left = 0;
        let goodUntil = Infinity;
        for (let day = firstDay; day < endDay; day++) {
          const need = day === firstDay ? firstShortfall : hundredths(gramsByDay[day] ?? 0);
          if (need <= 0) continue;
          if (day > goodUntil) left = 0;
          if (need > left) {
            const opened = Math.ceil((need - left) / content);
            count += opened;
            left += opened * content;
            if (!freezable) goodUntil = Math.min(day + openedDays, tripDay + unopenedDays);
          }
          left -= need;
        }
        const price = count * candidate.cents;
        if (price < cents || (price === cents && left > stock)) {
          size = candidate;
          packages = count;
          cents = price;
          stock = left;
          stockGoodUntil = goodUntil;
        }
      }
    }
    if (!size) return 0;

    if (ingredient.staple && !buyStaples) {
      cents = Math.round(((used - fromPantry) / 100) * ingredient.centsPerGram);
    }
    totalCents += cents;
    onPurchase?.({
      trip: tripOfDay(tripDay),
      grams: used / 100,
      pantryGrams: fromPantry / 100,
      carriedGrams: carried / 100,
      size,
      packages,
      cents,
    });
  }
  return totalCents;
}
