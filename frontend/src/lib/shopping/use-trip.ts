import { addDays, today } from '../calendar.ts';
import { createObservable } from '../observable.ts';

const chosenTrips = createObservable<Record<string, number>>({});

/** The trip on screen, the same for the list and the order. At first, the latest that is due by tomorrow. */
export function useTrip(listPath: string, tripDates: string[]) {
  const chosen = chosenTrips.useValue()[listPath];
  const due = tripDates.findLastIndex((date) => date <= addDays(today(), 1)) + 1;
  const choose = (trip: number) => chosenTrips.set({ ...chosenTrips.get(), [listPath]: trip });
  return [chosen ?? Math.max(due, 1), choose] as const;
}
