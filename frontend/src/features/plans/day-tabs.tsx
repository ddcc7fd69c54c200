import type { Plan } from '@larder/contracts';
import { ChevronLeft, ChevronRight, TriangleAlert } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { Button } from '../../components/ui/button.tsx';
import { Tabs, TabsContent, TabsList, TabsTrigger } from '../../components/ui/tabs.tsx';
import { today } from '../../lib/calendar.ts';
import { centerSelectedTab } from '../../lib/center-selected-tab.ts';
import { formatCalendarDate } from '../../lib/format.ts';
import { usePlanSlots } from '../../lib/plan-slots.ts';
import { DayPanel } from './day-panel.tsx';

const DAYS_WITHOUT_ARROWS = 3;
const SCROLL_STEP_PX = 150;

export function DayTabs({ plan }: { plan: Plan }) {
  const { PlanEditing } = usePlanSlots();
  const { days, allergyConflicts } = plan;
  const todayIndex = days.findIndex(({ date }) => date === today());
  const [selected, setSelected] = useState(Math.max(0, todayIndex));
  const strip = useRef<HTMLDivElement>(null);
  useEffect(() => centerSelectedTab(strip.current), [selected]);

  // Where every day is already in view, an arrow turns the day instead.
  function step(direction: 1 | -1) {
    const list = strip.current;
    if (list && list.scrollWidth > list.clientWidth) list.scrollBy(direction * SCROLL_STEP_PX, 0);
    else setSelected((selected + direction + days.length) % days.length);
  }

  const hasArrows = days.length > DAYS_WITHOUT_ARROWS;
  const shown = days[selected];
  return (
    <Tabs
      className="card px-0 pt-3 pb-0 sm:pt-4"
      value={String(selected)}
      onValueChange={(value) => setSelected(Number(value))}
    >
      <div className="flex items-center gap-1 px-2 sm:px-4">
        {hasArrows && (
          <Button variant="ghost" size="icon-sm" aria-label="Earlier days" onClick={() => step(-1)}>
            <ChevronLeft aria-hidden />
          </Button>
        )}
        <TabsList ref={strip} aria-label="Days" className="flex-1 gap-0.5 shadow-none">
          {days.map(({ day, date }, index) => (
            <TabsTrigger
              key={date}
              value={String(index)}
              className="relative min-w-14 flex-1 px-1 flex-col gap-0 rounded-2xl border-0 py-2 hover:bg-muted aria-selected:bg-primary aria-selected:text-primary-foreground aria-selected:-outline-offset-4 aria-selected:outline-primary-foreground forced-colors:aria-selected:border"
            >
              <span>
                {day.slice(0, 3)}
                <span className="sr-only">{day.slice(3)}</span>
              </span>
              <span className="text-xs font-normal">
                {index === todayIndex ? 'Today' : formatCalendarDate(date)}
              </span>
              {allergyConflicts.some(({ slotId }) => slotId.startsWith(`${index}-`)) && (
                <TriangleAlert
                  role="img"
                  aria-label="Has an allergy conflict"
                  className="absolute top-1 right-1 size-3"
                />
              )}
            </TabsTrigger>
          ))}
        </TabsList>
        {hasArrows && (
          <Button variant="ghost" size="icon-sm" aria-label="Later days" onClick={() => step(1)}>
            <ChevronRight aria-hidden />
          </Button>
        )}
      </div>
      {shown && (
        <TabsContent key={selected} value={String(selected)} className="mt-3 border-t sm:mt-4">
          <DayPanel plan={plan} day={shown} dayIndex={selected} />
        </TabsContent>
      )}
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2 border-t px-4 py-3 sm:px-6">
        <p className="text-sm text-muted-foreground">
          Lock the meals you like, and plan the rest again.
        </p>
        <PlanEditing plan={plan} />
      </div>
    </Tabs>
  );
}
