import { createContext, use, useState, type ComponentProps, type ReactNode } from 'react';
import { Alert } from '../../components/ui/alert.tsx';
import { Button, buttonClass } from '../../components/ui/button.tsx';
import { DialogClose, DialogFooter } from '../../components/ui/dialog.tsx';
import { Field } from '../../components/ui/field.tsx';
import { errorMessage, fieldErrors } from '../../lib/api-error.ts';
import { withFormValues, type FormValues } from '../../lib/form-values.ts';

const FieldErrors = createContext<Record<string, string>>({});

interface ActionFormProps {
  submitLabel: string;
  destructive?: boolean;
  /** Finds what is wrong before anything is sent, by field. */
  check?: (value: FormValues) => Record<string, string> | undefined;
  /** Rejects with an API failure, which is shown at its field. */
  onSubmit: (value: FormValues) => Promise<unknown>;
  children: ReactNode;
}

/** A dialog's form. It forgets what was typed, and any error, when the dialog closes. */
export function ActionForm({
  submitLabel,
  destructive,
  check,
  onSubmit,
  children,
}: ActionFormProps) {
  const [pending, setPending] = useState(false);
  const [failure, setFailure] = useState<unknown>();
  const [mistakes, setMistakes] = useState<Record<string, string>>();
  const errors = mistakes ?? fieldErrors(failure);

  async function submit(value: FormValues) {
    const found = check?.(value);
    setMistakes(found);
    setFailure(undefined);
    if (found) return;
    setPending(true);
    await onSubmit(value).catch(setFailure);
    setPending(false);
  }

  return (
    <form noValidate className="space-y-4" onSubmit={withFormValues(submit)}>
      <FieldErrors value={errors}>{children}</FieldErrors>
      {failure !== undefined && Object.keys(errors).length === 0 && (
        <Alert variant="destructive">{errorMessage(failure)}</Alert>
      )}
      <DialogFooter>
        <DialogClose className={buttonClass({ variant: 'outline' })}>Cancel</DialogClose>
        <Button type="submit" variant={destructive ? 'destructive' : 'primary'} loading={pending}>
          {submitLabel}
        </Button>
      </DialogFooter>
    </form>
  );
}

/** A field that shows the surrounding form's error for `name`. */
export function ActionField({ name, ...props }: ComponentProps<typeof Field> & { name: string }) {
  return <Field error={use(FieldErrors)[name]} {...props} />;
}
