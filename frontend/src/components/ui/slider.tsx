import { clsx } from 'clsx';
import type { ComponentProps, CSSProperties } from 'react';
import { useFieldControl } from './field.tsx';

type SliderProps = Omit<ComponentProps<'input'>, 'type' | 'onChange'> & {
  value: number;
  min: number;
  max: number;
  onValueChange: (value: number) => void;
};

export function Slider({ onValueChange, className, ...props }: SliderProps) {
  const filledPercent = (100 * (props.value - props.min)) / (props.max - props.min);
  return (
    <input
      type="range"
      className={clsx('slider', className)}
      style={{ '--filled': `${filledPercent}%` } as CSSProperties}
      onChange={(event) => onValueChange(event.target.valueAsNumber)}
      {...useFieldControl()}
      {...props}
    />
  );
}
