import { Check } from 'lucide-react';
import { ChoiceLabel, type ChoiceProps } from './choice-label.tsx';

export function Checkbox({ id, label, description, className, ...props }: ChoiceProps) {
  return (
    <ChoiceLabel
      {...{ id, label, description, className }}
      renderControl={(wiring) => (
        <>
          <input
            type="checkbox"
            className="peer size-6 cursor-pointer appearance-none rounded-lg border-[1.5px] border-input bg-surface transition-colors checked:border-primary checked:bg-primary aria-invalid:border-destructive"
            {...wiring}
            {...props}
          />
          <Check
            aria-hidden
            strokeWidth={3}
            className="pointer-events-none invisible absolute left-1 size-4 text-primary-foreground peer-checked:visible"
          />
        </>
      )}
    />
  );
}
