import { clsx } from 'clsx';
import { Check } from 'lucide-react';
import type { ChoiceProps } from './choice-label.tsx';

export function Chip({ label, className, ...props }: Omit<ChoiceProps, 'description'>) {
  return (
    <label
      className={clsx(
        'relative inline-flex min-h-9 items-center justify-center gap-1.5 rounded-full border border-input/60 px-3.5 text-sm font-medium transition-colors hover:bg-muted has-checked:border-primary has-checked:bg-primary-soft has-checked:text-primary has-disabled:opacity-55',
        className,
      )}
    >
      <input type="checkbox" className="peer covering-input" {...props} />
      <Check aria-hidden strokeWidth={3} className="-ml-1 hidden size-3.5 peer-checked:block" />
      {label}
    </label>
  );
}
