import type { GroceryItem } from '@larder/contracts';
import type { GroceryLine, GroceryList } from '@larder/food';
import { listOf } from '../wording.ts';

function describePrice({ source, sourceName, date, closestMatch }: GroceryLine['price']): string {
  if (source === 'household') return sourceName;
  return `${sourceName}, ${date}${closestMatch ? ' (closest match)' : ''}`;
}

function coverOf(line: GroceryLine): GroceryItem['coveredBy'] {
  if (line.packages > 0) return null;
  return line.carriedGrams > 0 ? 'earlierTrip' : 'pantry';
}

export function toGroceryItem(line: GroceryLine): GroceryItem {
  return {
    id: line.id,
    ingredientId: line.ingredientId,
    item: line.item,
    quantity: line.quantity,
    needed: line.needed,
    estimatedCost: line.costCents / 100,
    section: line.section,
    trip: line.trip,
    staple: line.staple,
    grams: line.grams,
    packages: line.packages,
    packageGrams: line.packageGrams,
    packageLabel: line.packageLabel,
    packagePrice: line.packageCents / 100,
    priceSource: describePrice(line.price),
    coveredBy: coverOf(line),
    freeze: line.freeze !== null,
    freezeNote: line.freeze,
    usedIn: line.mealIds,
  };
}

export function thawReminders({ thaws }: GroceryList, day: number): string[] {
  const names = new Set(thaws.filter(({ thawDay }) => thawDay === day).map(({ name }) => name));
  if (names.size === 0) return [];
  return [`Move tomorrow's ${listOf(names)} from the freezer to the fridge to thaw.`];
}
