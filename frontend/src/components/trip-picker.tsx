import { formatCalendarDate } from '../lib/format.ts';
import { SegmentedControl } from './ui/segmented-control.tsx';

interface TripPickerProps {
  tripDates: string[];
  trip: number;
  onChange: (trip: number) => void;
  className?: string;
}

/** Nothing, when the plan has a single trip. */
export function TripPicker({ tripDates, trip, onChange, className = '' }: TripPickerProps) {
  if (tripDates.length < 2) return null;
  return (
    <SegmentedControl
      label="Shopping trip"
      className={`max-sm:gap-0 [&>label]:px-0 ${className}`}
      value={String(trip)}
      onValueChange={(value) => onChange(Number(value))}
      options={tripDates.map((date, index) => ({
        value: String(index + 1),
        label: (
          <span className="py-1 leading-tight whitespace-nowrap">
            Trip {index + 1}{' '}
            <span className="block text-xs font-medium">{formatCalendarDate(date)}</span>
          </span>
        ),
      }))}
    />
  );
}
