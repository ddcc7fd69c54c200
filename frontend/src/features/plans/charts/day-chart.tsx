import type { PlanDay } from '@larder/contracts';
import { clsx } from 'clsx';
import { formatCalendarDate, formatNumber } from '../../../lib/format.ts';
import type { DayFigure } from '../day-figures.ts';

const HEADROOM = 1.05;
const WEEK = 7;

interface DayChartProps {
  title: string;
  /** What the line is. */
  targetLabel: string;
  days: PlanDay[];
  figureOf: (day: PlanDay) => DayFigure;
  barClass: string;
}

export function DayChart({ title, targetLabel, days, figureOf, barClass }: DayChartProps) {
  const figures = days.map((day) => ({ day, ...figureOf(day) }));
  const top = HEADROOM * Math.max(1, ...figures.flatMap(({ value, target }) => [value, target]));
  const height = (amount: number) => `${(100 * amount) / top}%`;
  const isLong = days.length > WEEK;
  return (
    <figure className="min-w-0">
      <figcaption>
        <span className="block font-display text-lg">{title}</span>
        <span className="flex items-center gap-2 text-sm text-muted-foreground">
          <span aria-hidden className="w-5 shrink-0 border-t-2 border-foreground" />
          {targetLabel}
        </span>
      </figcaption>
      <ul className={clsx('mt-2 flex h-40 border-b border-input', isLong ? 'mb-8' : 'mb-10')}>
        {figures.map(({ day: { day, date }, value, target, text, isOff }, index) => {
          const description = `${day}, ${formatCalendarDate(date)}: ${text}`;
          return (
            <li key={date} title={description} className="relative flex-1">
              <span className="sr-only">{description}</span>
              <div
                aria-hidden
                className="text-center text-xs whitespace-nowrap text-muted-foreground"
              >
                <div
                  className={clsx(
                    'absolute inset-x-[12%] bottom-0 mx-auto max-w-16 rounded-t-sm',
                    isOff ? 'bg-chart-2' : barClass,
                  )}
                  style={{ height: height(value) }}
                />
                {value > 0 && (
                  <div
                    className="absolute inset-x-0 border-t-2 border-foreground"
                    style={{ bottom: height(target) }}
                  />
                )}
                <span
                  className={clsx(
                    'absolute top-full pt-1.5',
                    isLong && index + 2 >= days.length ? 'right-0' : 'inset-x-0',
                  )}
                >
                  {isLong ? index % WEEK === 0 && formatCalendarDate(date) : day.slice(0, 3)}
                  {!isLong && value > 0 && (
                    <b className="block font-semibold text-foreground tabular-nums">
                      {formatNumber(value)}
                    </b>
                  )}
                </span>
              </div>
            </li>
          );
        })}
      </ul>
      {isLong && (
        <p className="text-sm text-muted-foreground">
          From {formatNumber(Math.min(...figures.map(({ value }) => value || Infinity), top))} to{' '}
          {formatNumber(Math.max(...figures.map(({ value }) => value)))} a day.
        </p>
      )}
    </figure>
  );
}
