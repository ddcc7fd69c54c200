import type { PlanChange, SubscriptionPlan } from '@larder/contracts';
import { Alert } from '../../components/ui/alert.tsx';
import { Button, ButtonLink } from '../../components/ui/button.tsx';
import { Dialog, DialogContent, DialogFooter } from '../../components/ui/dialog.tsx';
import { Skeleton } from '../../components/ui/skeleton.tsx';
import { toast } from '../../components/ui/toast.ts';
import { errorMessage } from '../../lib/api-error.ts';
import { formatDollars, formatInstant } from '../../lib/format.ts';
import { useChangePlanMutation, usePlanChangeQuery } from './billing-api.ts';
import { pricePerPeriod } from './plans.ts';

function explain({ credit, trialEndDate }: PlanChange, plan: SubscriptionPlan) {
  if (trialEndDate)
    return `Your trial goes on. From ${formatInstant(trialEndDate)} you pay ${pricePerPeriod(plan)}.`;
  const start = `A new ${plan.interval} starts today, and the unused part of your current plan counts toward it.`;
  return credit > 0
    ? `${start} The other ${formatDollars(credit)} is kept as credit for your next payments.`
    : start;
}

export default function ChangePlanDialog({
  plan,
  onClose,
}: {
  plan: SubscriptionPlan;
  onClose: () => void;
}) {
  const preview = usePlanChangeQuery({ priceId: plan.id }, { refetchOnMountOrArgChange: true });
  const [changePlan, { isLoading, error: refusal }] = useChangePlanMutation();
  const change = preview.isSuccess && !preview.isFetching ? preview.data : undefined;
  const problem = preview.error ?? refusal;

  async function confirm({ dueNow }: PlanChange) {
    const { error } = await changePlan({ priceId: plan.id, dueNow });
    if (error) {
      void preview.refetch();
      return;
    }
    toast({ title: 'Plan changed', description: `You are now on the ${plan.tier} plan.` });
    onClose();
  }

  return (
    <Dialog open onOpenChange={onClose}>
      <DialogContent
        title={`Switch to ${plan.name}`}
        description={`${pricePerPeriod(plan)}, until you cancel.`}
      >
        <div aria-live="polite" className="space-y-4">
          {preview.isFetching && <Skeleton className="h-32" />}
          {change && (
            <div className="rounded-2xl bg-muted p-5">
              <p className="flex items-baseline justify-between gap-4 font-semibold">
                Due today <span className="text-3xl">{formatDollars(change.dueNow)}</span>
              </p>
              <p className="mt-2 text-sm">{explain(change, plan)}</p>
            </div>
          )}
          {problem && (
            <Alert
              variant="destructive"
              title="Subscription Error"
              action={
                <ButtonLink to="/account" size="sm" variant="outline">
                  My Account
                </ButtonLink>
              }
            >
              {errorMessage(problem)}
            </Alert>
          )}
        </div>
        <DialogFooter>
          <Button variant="outline" onClick={onClose}>
            Keep My Plan
          </Button>
          {!preview.isError && (
            <Button
              disabled={!change}
              loading={isLoading}
              onClick={() => change && void confirm(change)}
            >
              {change?.dueNow ? `Pay ${formatDollars(change.dueNow)} and Switch` : 'Confirm Switch'}
            </Button>
          )}
        </DialogFooter>
      </DialogContent>
    </Dialog>
  );
}
