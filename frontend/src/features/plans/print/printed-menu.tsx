import type { Plan } from '@larder/contracts';
import { formatCalendarDate, formatNumber } from '../../../lib/format.ts';
import { MEAL_LABELS, MEAL_TYPES, slotsOfDay } from '../../../lib/plan.ts';
import { leftoverNote } from '../leftovers.ts';

export function PrintedMenu({ plan }: { plan: Plan }) {
  const slots = plan.days.flatMap(slotsOfDay);
  const types = MEAL_TYPES.filter((type) => slots.some((slot) => slot.type === type && slot.meal));
  return (
    <table className="w-full table-fixed text-left text-sm [&_:is(td,th)]:p-2 [&_:is(td,th)]:align-top">
      <thead>
        <tr className="eyebrow">
          <th className="w-28">Day</th>
          {types.map((type) => (
            <th key={type}>{MEAL_LABELS[type]}</th>
          ))}
        </tr>
      </thead>
      {plan.days.map((day, dayIndex) => (
        <tbody key={day.date} className="break-inside-avoid border-t border-input">
          <tr>
            <th scope="row">
              {day.day}
              <span className="block text-xs font-normal">
                {formatCalendarDate(day.date)}
                <br />
                {formatNumber(day.totals.calories)} kcal
              </span>
            </th>
            {slotsOfDay(day, dayIndex)
              .filter(({ type }) => types.includes(type))
              .map(({ id, meal }) => (
                <td key={id}>
                  {meal?.name ?? 'Not planned'}
                  {meal && (
                    <span className="block text-xs text-muted-foreground">
                      {[`${meal.timeInMinutes} min`, leftoverNote(plan, meal)]
                        .filter(Boolean)
                        .join(' · ')}
                    </span>
                  )}
                  {plan.allergyConflicts.some(({ slotId }) => slotId === id) && (
                    <b className="block text-xs">Conflicts with your allergies</b>
                  )}
                </td>
              ))}
          </tr>
          {day.reminders.length > 0 && (
            <tr>
              <td />
              <td colSpan={types.length} className="text-xs italic">
                {day.reminders.join(' ')}
              </td>
            </tr>
          )}
        </tbody>
      ))}
    </table>
  );
}
