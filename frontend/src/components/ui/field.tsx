import { clsx } from 'clsx';
import { createContext, use, useId, type ComponentProps, type ReactNode } from 'react';

type ControlProps = Pick<ComponentProps<'input'>, 'id' | 'aria-describedby' | 'aria-invalid'>;

const FieldContext = createContext<ControlProps>({});

/** What ties a control to the label, hint and error of the Field around it. */
export const useFieldControl = () => use(FieldContext);

interface Notes {
  hint?: ReactNode;
  error?: ReactNode;
}

const describedBy = (id: string, { hint, error }: Notes) =>
  clsx(Boolean(error) && `${id}-error`, Boolean(hint) && `${id}-hint`) || undefined;

function FieldNotes({ id, hint, error }: Notes & { id: string }) {
  return (
    <>
      {error && (
        <div
          id={`${id}-error`}
          role="alert"
          className="mt-1.5 text-sm font-medium text-destructive"
        >
          {error}
        </div>
      )}
      {hint && (
        <div id={`${id}-hint`} className="mt-1.5 text-sm text-muted-foreground">
          {hint}
        </div>
      )}
    </>
  );
}

interface FieldProps extends Notes {
  label: ReactNode;
  hideLabel?: boolean;
  className?: string;
  children: ReactNode;
}

export function Field({ label, hideLabel, hint, error, className, children }: FieldProps) {
  const id = useId();
  const control = {
    id,
    'aria-describedby': describedBy(id, { hint, error }),
    'aria-invalid': error ? true : undefined,
  };
  return (
    <div className={clsx('min-w-0', className)}>
      <label htmlFor={id} className={hideLabel ? 'sr-only' : 'mb-1.5 block text-sm font-semibold'}>
        {label}
      </label>
      <FieldContext value={control}>{children}</FieldContext>
      <FieldNotes id={id} hint={hint} error={error} />
    </div>
  );
}

type FieldsetProps = ComponentProps<'fieldset'> & Notes & { legend: ReactNode };

export function Fieldset({ legend, hint, error, className, children, ...props }: FieldsetProps) {
  const id = useId();
  return (
    <fieldset
      className={clsx('min-w-0', className)}
      aria-describedby={describedBy(id, { hint, error })}
      {...props}
    >
      <legend className="mb-2 text-sm font-semibold">{legend}</legend>
      {children}
      <FieldNotes id={id} hint={hint} error={error} />
    </fieldset>
  );
}
