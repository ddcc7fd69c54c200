import type { Plan, ShoppingList } from '@larder/contracts';
import ical from 'ical-generator';
import { labelledMeals } from '../plans/plan-outline.ts';
import { tripLines } from './plan-text.ts';
import { allergyWarnings, recipeLines } from './wording.ts';

const SERVED_AT = { Breakfast: '08:00', Lunch: '12:30', Snack: '15:30', Dinner: '18:30' };
const MEAL_MS = 30 * 60_000;

export function planAsCalendar(plan: Plan, list: ShoppingList, publicUrl: string) {
  // The library escapes an event's text, but not the calendar's name.
  const name = plan.name.replaceAll(/\s+/g, ' ');
  const calendar = ical({ name, prodId: { company: 'Larder', product: 'Meal plan' } });
  // Stable ids, so that importing an edited plan updates its events.
  const event = (key: string) => ({
    id: `plan-${plan.id}-${key}@${new URL(publicUrl).hostname}`,
    sequence: plan.revision,
  });

  for (const [index, date] of list.tripDates.entries()) {
    calendar.createEvent({
      ...event(`trip-${index + 1}`),
      start: new Date(date),
      allDay: true,
      summary: 'Grocery shopping',
      description: tripLines(list, index + 1)
        .join('\n')
        .trim(),
    });
  }
  for (const day of plan.days) {
    if (day.reminders.length > 0) {
      calendar.createEvent({
        ...event(`reminders-${day.date}`),
        start: new Date(day.date),
        allDay: true,
        summary: day.reminders.join(' '),
      });
    }
    for (const { label, meal } of labelledMeals(day)) {
      // Floating times: dinner is at half past six wherever the calendar is.
      const start = new Date(`${day.date}T${SERVED_AT[label]}Z`);
      calendar.createEvent({
        ...event(meal.slotId),
        start,
        end: new Date(start.getTime() + MEAL_MS),
        floating: true,
        summary: `${label}: ${meal.name}`,
        description: [
          ...allergyWarnings(plan.allergyConflicts.filter(({ slotId }) => slotId === meal.slotId)),
          ...recipeLines(meal),
        ].join('\n'),
      });
    }
  }
  return calendar.toString();
}
