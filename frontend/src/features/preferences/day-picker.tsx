import { formatCalendarDate } from '../../lib/format.ts';
import { toggled } from './draft.ts';

interface DayPickerProps {
  label: string;
  dates: string[];
  /** Indexes into the dates. */
  days: number[];
  onChange: (days: number[]) => void;
}

export function DayPicker({ label, dates, days, onChange }: DayPickerProps) {
  return (
    <div role="group" aria-label={label} className="mb-3 grid grid-cols-7 gap-1">
      {dates.map((date, day) => (
        <label
          key={date}
          className="relative rounded-xl border border-input/60 py-1 text-center text-xs text-muted-foreground transition-colors has-checked:border-primary has-checked:bg-primary has-checked:text-primary-foreground forced-colors:has-checked:border-4"
        >
          <input
            type="checkbox"
            className="covering-input"
            aria-label={formatCalendarDate(date, {
              weekday: 'long',
              month: 'long',
              day: 'numeric',
            })}
            checked={days.includes(day)}
            onChange={() => onChange(toggled(days, day).sort((a, b) => a - b))}
          />
          {formatCalendarDate(date, { weekday: 'short' }).slice(0, 2)}
          <b className="block text-sm">{Number(date.slice(-2))}</b>
        </label>
      ))}
    </div>
  );
}
