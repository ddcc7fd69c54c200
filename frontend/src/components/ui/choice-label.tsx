import { clsx } from 'clsx';
import { useId, type ComponentProps, type ReactNode } from 'react';

export type ChoiceProps = Omit<ComponentProps<'input'>, 'type' | 'children'> & {
  label: ReactNode;
  description?: ReactNode;
};

interface ChoiceLabelProps extends Pick<ChoiceProps, 'id' | 'label' | 'description' | 'className'> {
  renderControl: (wiring: { id: string; 'aria-describedby'?: string }) => ReactNode;
}

/** The row that a checkbox and a switch share: control, label and description. */
export function ChoiceLabel({
  id,
  label,
  description,
  className,
  renderControl,
}: ChoiceLabelProps) {
  const ownId = useId();
  const descriptionId = description ? `${ownId}-description` : undefined;
  return (
    <div className={clsx('group/choice flex items-start gap-3 py-1', className)}>
      <span className="relative grid shrink-0 items-center has-disabled:opacity-55">
        {renderControl({ id: id ?? ownId, 'aria-describedby': descriptionId })}
      </span>
      <div className="min-w-0 flex-1">
        <label
          htmlFor={id ?? ownId}
          className="block cursor-pointer text-[0.9375rem]/6 group-has-disabled/choice:cursor-not-allowed"
        >
          {label}
        </label>
        {description && (
          <div id={descriptionId} className="text-sm text-muted-foreground">
            {description}
          </div>
        )}
      </div>
    </div>
  );
}
