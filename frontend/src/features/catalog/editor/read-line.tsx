import type { LineReading } from '@larder/contracts';
import { clsx } from 'clsx';
import { Check, CircleHelp } from 'lucide-react';
import { useRef, useState } from 'react';
import { Button } from '../../../components/ui/button.tsx';
import { FoodSelect } from './food-select.tsx';

interface ReadLineProps {
  line: LineReading;
  onChoose: (ingredientId: string) => void;
}

export function ReadLine({ line, onChoose }: ReadLineProps) {
  const { text, status, ingredientId, readAs, note } = line;
  const [isChanging, setIsChanging] = useState(false);
  const row = useRef<HTMLLIElement>(null);
  const isMatched = status === 'matched';
  const Icon = isMatched ? Check : CircleHelp;

  // The list stays open after a choice, since arrow keys choose each food that they pass.
  function choose(id: string) {
    setIsChanging(true);
    onChoose(id);
  }

  // Both buttons vanish once pressed, and the keyboard must not lose its place.
  const keepingFocus = (act: () => void) => () => {
    row.current?.focus();
    act();
  };

  return (
    <li
      ref={row}
      tabIndex={-1}
      className={clsx('flex gap-2.5 rounded-xl px-3 py-2', !isMatched && 'bg-warning-soft')}
    >
      <Icon
        role="img"
        aria-label={isMatched ? 'Counted' : 'Not counted yet'}
        className={clsx('mt-1 size-4 shrink-0', isMatched ? 'text-success' : 'text-warning')}
      />
      <div className="min-w-0 flex-1 text-sm/6">
        <div className="flex items-start justify-between gap-3">
          <p className={clsx('min-w-0', !isMatched && 'font-semibold')}>
            {isMatched ? readAs : text}
          </p>
          {isMatched && !isChanging && (
            <Button
              variant="link"
              size="sm"
              aria-label={`Change the food for ${text}`}
              onClick={keepingFocus(() => setIsChanging(true))}
            >
              Change
            </Button>
          )}
        </div>
        {status === 'doubtful' && <p>Is this {readAs}?</p>}
        {note && <p className={clsx(isMatched && 'text-muted-foreground')}>{note}</p>}
        {(isChanging || !isMatched) && (
          <div className="my-1.5 flex flex-wrap items-center gap-2">
            <FoodSelect line={line} onChoose={choose} />
            {status === 'doubtful' && ingredientId && (
              <Button
                aria-label={`Confirm ${text}`}
                onClick={keepingFocus(() => onChoose(ingredientId))}
              >
                Confirm
              </Button>
            )}
          </div>
        )}
      </div>
    </li>
  );
}
