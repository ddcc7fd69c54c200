import type { PlanSummary } from '@larder/contracts';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { errorMessage, fieldErrors } from '../lib/api-error.ts';
import { today } from '../lib/calendar.ts';
import { withFormValues } from '../lib/form-values.ts';
import { useRenamePlanMutation, useReusePlanMutation } from '../lib/plan-api.ts';
import { planPath } from '../lib/plan.ts';
import { Button, buttonClass } from './ui/button.tsx';
import { Dialog, DialogClose, DialogContent, DialogFooter } from './ui/dialog.tsx';
import { Field } from './ui/field.tsx';
import { Input } from './ui/input.tsx';
import { toast } from './ui/toast.ts';

export interface PlanDialogProps {
  plan: Pick<PlanSummary, 'id' | 'name'>;
  onClose: () => void;
  /** The menu item that opened the dialog is gone by then, so this takes the focus back. */
  onClosed: () => void;
}

interface OneFieldDialogProps extends Omit<PlanDialogProps, 'plan'> {
  title: string;
  description: string;
  submitLabel: string;
  loading: boolean;
  onSubmit: (value: string) => Promise<void>;
  /** Holds an input named "value". */
  children: ReactNode;
}

function OneFieldDialog({ title, description, onClose, onClosed, ...form }: OneFieldDialogProps) {
  return (
    <Dialog open onOpenChange={onClose}>
      <DialogContent
        title={title}
        description={description}
        onOpenAutoFocus={(event) => {
          event.preventDefault();
          const input = (event.target as HTMLElement).querySelector('input');
          input?.focus();
          input?.select();
        }}
        onCloseAutoFocus={(event) => {
          event.preventDefault();
          onClosed();
        }}
      >
        <form noValidate onSubmit={withFormValues((value) => form.onSubmit(value('value')))}>
          {form.children}
          <DialogFooter>
            <DialogClose className={buttonClass({ variant: 'ghost' })}>Cancel</DialogClose>
            <Button type="submit" loading={form.loading}>
              {form.submitLabel}
            </Button>
          </DialogFooter>
        </form>
      </DialogContent>
    </Dialog>
  );
}

export function RenamePlanDialog({ plan, ...dialog }: PlanDialogProps) {
  const [rename, { isLoading, error }] = useRenamePlanMutation();

  async function save(name: string) {
    const { error: failure } = await rename({ id: plan.id, name });
    if (!failure) {
      toast({ title: 'Meal plan saved' });
      dialog.onClose();
    } else if (!fieldErrors(failure).name) {
      const description = errorMessage(failure);
      toast({ title: 'Unable to save meal plan', description, variant: 'destructive' });
    }
  }

  return (
    <OneFieldDialog
      title="Rename plan"
      description="Every plan is kept under Meal Plans. A name makes this one easy to find."
      submitLabel="Save Plan"
      loading={isLoading}
      onSubmit={save}
      {...dialog}
    >
      <Field label="Plan name" error={fieldErrors(error).name}>
        <Input name="value" defaultValue={plan.name} autoComplete="off" />
      </Field>
    </OneFieldDialog>
  );
}

export function ReusePlanDialog({ plan, ...dialog }: PlanDialogProps) {
  const [reuse, { isLoading, error }] = useReusePlanMutation();
  const navigate = useNavigate();

  async function copy(startDate: string) {
    const { data: copied } = await reuse({ id: plan.id, startDate });
    if (!copied) return;
    dialog.onClose();
    toast({ title: 'Plan copied to its new dates' });
    await navigate(planPath(copied.id));
    scrollTo(0, 0);
  }

  return (
    <OneFieldDialog
      title="Use this plan again"
      description="The same meals on new dates, with a fresh grocery list. The original stays as it is."
      submitLabel="Use Again"
      loading={isLoading}
      onSubmit={copy}
      {...dialog}
    >
      <Field
        label="New start date"
        error={error && (fieldErrors(error).startDate ?? errorMessage(error))}
      >
        <Input name="value" type="date" defaultValue={today()} min={today()} />
      </Field>
    </OneFieldDialog>
  );
}
