import { clsx } from 'clsx';
import { useId, type ReactNode } from 'react';

interface SegmentedControlProps<Value extends string> {
  label: string;
  value: Value;
  onValueChange: (value: Value) => void;
  options: readonly { value: Value; label: ReactNode }[];
  disabled?: boolean;
  className?: string;
}

export function SegmentedControl<Value extends string>({
  label,
  value,
  onValueChange,
  options,
  disabled,
  className,
}: SegmentedControlProps<Value>) {
  const name = useId();
  return (
    <div
      role="radiogroup"
      aria-label={label}
      className={clsx('flex gap-1 rounded-full bg-muted p-1 has-disabled:opacity-55', className)}
    >
      {options.map((option) => (
        <label
          key={option.value}
          className="relative flex min-h-9 flex-1 items-center justify-center gap-1.5 rounded-full px-3 text-center text-sm font-semibold text-muted-foreground transition-colors hover:text-foreground has-checked:bg-primary has-checked:text-primary-foreground forced-colors:has-checked:border"
        >
          <input
            type="radio"
            className="covering-input"
            name={name}
            value={option.value}
            checked={option.value === value}
            disabled={disabled}
            onChange={() => onValueChange(option.value)}
          />
          {option.label}
        </label>
      ))}
    </div>
  );
}
