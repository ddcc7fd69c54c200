import { useNavigate } from 'react-router-dom';
import { errorMessage, fieldErrors } from '../lib/api-error.ts';
import { today } from '../lib/calendar.ts';
import { useReusePlanMutation } from '../lib/plan-api.ts';
import { planPath } from '../lib/plan.ts';
import { PlanDialog, type PlanDialogProps } from './plan-dialog.tsx';
import { Field } from './ui/field.tsx';
import { Input } from './ui/input.tsx';
import { toast } from './ui/toast.ts';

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
    <PlanDialog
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
    </PlanDialog>
  );
}
