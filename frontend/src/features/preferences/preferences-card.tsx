import { dayCountOf } from '@larder/contracts/plan-options';
import { clsx } from 'clsx';
import { SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../components/ui/button.tsx';
import { countOf, formatDollars } from '../../lib/format.ts';
import type { Draft } from './draft.ts';
import { useIsWide } from './use-is-wide.ts';

interface PreferencesCardProps {
  draft: Draft;
  /** Only a narrow screen folds the form away, to put the plan in view. */
  isFolded: boolean;
  onToggle?: () => void;
  children: ReactNode;
}

export function PreferencesCard({ draft, isFolded, onToggle, children }: PreferencesCardProps) {
  const isWide = useIsWide();
  return (
    <div className={clsx('card', isFolded && 'max-lg:py-3 max-sm:px-4')}>
      <div className="flex items-center justify-between gap-3">
        <div className="min-w-0">
          <h2 className={isFolded ? 'text-lg lg:text-2xl' : 'text-2xl'}>Meal Preferences</h2>
          {isFolded && (
            <p className="text-sm text-muted-foreground lg:hidden">
              {countOf(dayCountOf(draft.timeframe), 'day')} ·{' '}
              {countOf(draft.peopleCount, 'person', 'people')} · {formatDollars(draft.budget || 0)}
            </p>
          )}
        </div>
        {onToggle && (
          <Button
            variant="secondary"
            size="sm"
            className="lg:hidden"
            aria-expanded={!isFolded}
            onClick={onToggle}
          >
            {isFolded && <SlidersHorizontal aria-hidden />}
            {isFolded ? 'Edit' : 'Hide'} <span className="sr-only">preferences</span>
          </Button>
        )}
      </div>
      {(isWide || !isFolded) && <div className="mt-5">{children}</div>}
    </div>
  );
}
