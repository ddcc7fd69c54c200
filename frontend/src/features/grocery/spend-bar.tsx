import { CloudOff, Eye, EyeOff } from 'lucide-react';
import { Button } from '../../components/ui/button.tsx';
import { Meter } from '../../components/ui/meter.tsx';
import { countOf, formatDollars } from '../../lib/format.ts';
import type { Trip } from './trip.ts';

interface SpendBarProps {
  trip: Trip;
  offline: boolean;
  unsentCount: number;
  hidesTicked: boolean;
  onHideTicked: (hidesTicked: boolean) => void;
}

/** Stays under the thumb while the list scrolls. */
export function SpendBar({ trip, offline, unsentCount, hidesTicked, onHideTicked }: SpendBarProps) {
  const tickedCount = trip.itemCount - trip.leftCount;
  const progress = `${tickedCount} of ${trip.itemCount} ticked`;
  const Icon = hidesTicked ? Eye : EyeOff;
  return (
    <div className="on-forest sticky bottom-3 z-10 mx-auto max-w-xl rounded-3xl px-4 py-3 shadow-raised [@media(max-height:30rem)]:static">
      <div className="flex items-center justify-between gap-2">
        <p aria-live="polite" aria-atomic className="min-w-0 text-sm text-muted-foreground">
          {trip.leftCount === 0 ? (
            <span className="font-display text-xl text-foreground">All done</span>
          ) : (
            <>
              <span className="font-display text-xl text-foreground">
                {formatDollars(trip.leftToSpend)}
              </span>{' '}
              <span className="inline-block">
                left<span className="@max-xs:sr-only"> to spend</span>
              </span>
            </>
          )}
        </p>
        <Button variant="outline" size="sm" onClick={() => onHideTicked(!hidesTicked)}>
          <Icon aria-hidden className="max-[24rem]:hidden" />
          {hidesTicked ? 'Show ticked' : 'Hide ticked'}
        </Button>
      </div>
      <div className="mt-1.5 flex items-center gap-3">
        <Meter
          hideLabel
          label="Shopping progress"
          className="min-w-0 flex-1"
          value={tickedCount}
          max={trip.itemCount}
          valueText={progress}
        />
        <span aria-hidden className="text-xs text-muted-foreground tabular-nums">
          {progress}
        </span>
      </div>
      <p role="status" className="text-xs text-butter">
        {offline && (
          <span className="mt-1.5 flex items-center gap-1.5">
            <CloudOff aria-hidden className="size-3.5 shrink-0" />
            {unsentCount > 0
              ? `Offline. ${countOf(unsentCount, 'change')} saved on this device.`
              : 'Offline. You can keep ticking.'}
          </span>
        )}
      </p>
    </div>
  );
}
