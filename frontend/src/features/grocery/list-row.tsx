import { clsx } from 'clsx';
import { Check, House } from 'lucide-react';
import type { ReactNode } from 'react';

interface ListRowProps {
  name: string;
  note?: ReactNode;
  price?: string;
  /** Absent when there is nothing to buy. */
  tick?: { isTicked: boolean; onChange: (isTicked: boolean) => void };
  action?: ReactNode;
  children?: ReactNode;
}

/** The whole line is the checkbox, so a thumb reaches it from either side. */
export function ListRow({ name, note, price, tick, action, children }: ListRowProps) {
  const Line = tick ? 'label' : 'div';
  return (
    <li className="min-w-0 border-b">
      <div className="flex items-start gap-0.5 *:[button]:mt-1.5">
        <Line
          className={clsx(
            'relative flex min-h-14 min-w-0 flex-1 touch-manipulation items-start gap-3 rounded-xl py-2.5',
            tick?.isTicked && 'text-muted-foreground',
          )}
        >
          {tick && (
            <input
              type="checkbox"
              className="covering-input scroll-mb-28"
              checked={tick.isTicked}
              onChange={(event) => tick.onChange(event.target.checked)}
            />
          )}
          <span
            aria-hidden
            className={clsx(
              'mt-1 grid size-7 shrink-0 place-items-center rounded-full transition-colors',
              !tick && 'bg-primary-soft text-primary',
              tick && 'border-[1.5px]',
              tick?.isTicked === false && 'border-input',
              tick?.isTicked && 'border-primary bg-primary text-primary-foreground',
            )}
          >
            {!tick && <House className="size-4" />}
            {tick?.isTicked && <Check strokeWidth={3} className="size-4" />}
          </span>
          <span className="min-w-0 flex-1 self-center">
            <span className="flex items-baseline justify-between gap-2">
              <span
                className={clsx(
                  'min-w-0 leading-snug font-semibold first-letter:uppercase',
                  tick?.isTicked && 'line-through',
                )}
              >
                {name}
              </span>{' '}
              {price && <span className="text-[0.9375rem] font-medium tabular-nums">{price}</span>}
            </span>
            {note && (
              <span className="flex flex-wrap gap-x-2 text-sm text-muted-foreground">{note}</span>
            )}
          </span>
        </Line>
        {action}
      </div>
      {children}
    </li>
  );
}
