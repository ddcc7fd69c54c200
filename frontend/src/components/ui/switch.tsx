import { ChoiceLabel, type ChoiceProps } from './choice-label.tsx';

export function Switch({ id, label, description, className, ...props }: ChoiceProps) {
  return (
    <ChoiceLabel
      {...{ id, label, description, className }}
      renderControl={(wiring) => (
        <>
          <input
            type="checkbox"
            role="switch"
            className="peer h-6 w-11 cursor-pointer appearance-none rounded-full border border-transparent bg-input transition-colors checked:bg-primary"
            {...wiring}
            {...props}
          />
          <span className="pointer-events-none absolute left-0.5 size-5 rounded-full border border-transparent bg-surface transition-transform peer-checked:translate-x-5" />
        </>
      )}
    />
  );
}
