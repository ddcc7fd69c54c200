import { errorMessage, fieldErrors } from '../lib/api-error.ts';
import { useRenamePlanMutation } from '../lib/plan-api.ts';
import { PlanDialog, type PlanDialogProps } from './plan-dialog.tsx';
import { Field } from './ui/field.tsx';
import { Input } from './ui/input.tsx';
import { toast } from './ui/toast.ts';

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
    <PlanDialog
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
    </PlanDialog>
  );
}
