import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { Button } from '../../../components/ui/button.tsx';
import { clockLabel } from './step-durations.ts';
import type { Timers } from './use-timers.ts';

export function TimerTray({ timers }: { timers: Timers }) {
  return (
    <ul
      aria-label="Timers"
      className="flex max-h-[30dvh] flex-wrap gap-2 overflow-y-auto pb-3 empty:hidden"
    >
      {timers.running.map(({ name, secondsLeft }) => (
        <li
          key={name}
          className={clsx(
            'flex items-center gap-2 rounded-2xl py-2 pr-2 pl-4 max-sm:w-full',
            secondsLeft > 0 ? 'bg-muted' : 'bg-accent-soft ring-2 ring-accent ring-inset',
          )}
        >
          <div className="mr-auto pr-3">
            <p className="text-xs text-muted-foreground">{name}</p>
            {secondsLeft > 0 ? (
              <p role="timer" className="text-2xl font-semibold tabular-nums">
                {clockLabel(secondsLeft)}
              </p>
            ) : (
              <div role="alert" className="text-2xl font-semibold text-accent">
                Time’s up<span className="sr-only"> for {name}</span>
              </div>
            )}
          </div>
          <Button variant="outline" onClick={() => timers.addMinute(name)}>
            +1 min
          </Button>
          <Button
            variant="ghost"
            size="icon"
            aria-label={`Stop timer: ${name}`}
            onClick={() => timers.stop(name)}
          >
            <X aria-hidden />
          </Button>
        </li>
      ))}
    </ul>
  );
}
