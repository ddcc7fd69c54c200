import { clsx } from 'clsx';
import { Minus, Plus } from 'lucide-react';
import { useState, type ComponentProps } from 'react';
import { Button } from './button.tsx';
import { Input } from './input.tsx';

type StepperProps = Omit<ComponentProps<'input'>, 'type' | 'onChange'> & {
  value: number;
  min: number;
  max: number;
  /** What is counted, for the buttons' names. */
  noun: string;
  onValueChange: (value: number) => void;
};

export function Stepper({
  value,
  min,
  max,
  noun,
  onValueChange,
  disabled,
  className,
  ...props
}: StepperProps) {
  // The box may be empty while one number is replaced by another.
  const [isEmptied, setIsEmptied] = useState(false);

  function accept(next: number) {
    if (!Number.isInteger(next) || next < min || next > max) return;
    setIsEmptied(false);
    onValueChange(next);
  }

  return (
    <div className={clsx('flex items-center gap-2', className)}>
      <Button
        variant="outline"
        size="icon"
        aria-label={`Decrease ${noun}`}
        disabled={disabled}
        onClick={() => accept(value - 1)}
      >
        <Minus aria-hidden />
      </Button>
      <Input
        type="number"
        inputMode="numeric"
        className="w-16 [appearance:textfield] px-1 text-center font-semibold tabular-nums [&::-webkit-inner-spin-button]:appearance-none"
        {...{ min, max, disabled }}
        value={isEmptied ? '' : value}
        onChange={({ target }) =>
          target.value === '' ? setIsEmptied(true) : accept(target.valueAsNumber)
        }
        onBlur={() => setIsEmptied(false)}
        {...props}
      />
      <Button
        variant="outline"
        size="icon"
        aria-label={`Increase ${noun}`}
        disabled={disabled}
        onClick={() => accept(value + 1)}
      >
        <Plus aria-hidden />
      </Button>
    </div>
  );
}
