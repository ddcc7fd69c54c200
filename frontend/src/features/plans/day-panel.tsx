import type { Plan, PlanDay } from '@larder/contracts';
import { Snowflake } from 'lucide-react';
import { usePlanSlots } from '../../lib/plan-slots.ts';
import { MEAL_LABELS, slotsOfDay } from '../../lib/plan.ts';
import { DayTotals } from './day-totals.tsx';
import { MealCard } from './meal-card.tsx';

interface DayPanelProps {
  plan: Plan;
  day: PlanDay;
  dayIndex: number;
}

export function DayPanel({ plan, day, dayIndex }: DayPanelProps) {
  const { EmptySlotEditing } = usePlanSlots();
  return (
    <>
      {day.reminders.length > 0 && (
        <ul aria-label="Reminders" className="space-y-1 bg-info-soft px-4 py-3 text-sm sm:px-6">
          {day.reminders.map((reminder) => (
            <li key={reminder} className="flex gap-2.5">
              <Snowflake aria-hidden className="mt-0.5 size-4 shrink-0 text-info" /> {reminder}
            </li>
          ))}
        </ul>
      )}
      {slotsOfDay(day, dayIndex).map(({ id, type, meal }) => (
        <section key={id} aria-label={MEAL_LABELS[type]} className="border-b px-4 sm:px-6">
          {meal ? (
            <MealCard plan={plan} meal={meal} type={type} />
          ) : (
            <div className="flex min-h-16 items-center gap-3 py-2">
              <h3 className="eyebrow">{MEAL_LABELS[type]}</h3>
              <p className="mr-auto text-sm text-muted-foreground">Not planned</p>
              <EmptySlotEditing plan={plan} slotId={id} />
            </div>
          )}
        </section>
      ))}
      <DayTotals day={day} />
    </>
  );
}
