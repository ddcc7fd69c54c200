import type { Subscription } from '@larder/contracts';
import { isInGoodStanding } from '@larder/contracts/subscription-plans';
import { useState } from 'react';
import { Button } from '../../components/ui/button.tsx';
import { ConfirmDialog } from '../../components/ui/confirm-dialog.tsx';
import { formatInstant } from '../../lib/format.ts';
import { reportFailure } from '../../lib/report-failure.ts';
import { useCancelSubscriptionMutation, useResumeSubscriptionMutation } from './billing-api.ts';

/** Cancels, and then resumes. It stays one button, so that focus stays on it. */
export function CancelButton({
  subscription: { status, endDate, isEnding },
}: {
  subscription: Subscription;
}) {
  const [cancel, canceling] = useCancelSubscriptionMutation();
  const [resume, resuming] = useResumeSubscriptionMutation();
  const [isAsking, setAsking] = useState(false);
  const noun = status === 'trialing' ? 'Trial' : 'Subscription';
  const keepsAccess = isInGoodStanding(status);
  const resumes = isEnding && keepsAccess;

  async function confirm() {
    await cancel(undefined).unwrap().catch(reportFailure('Subscription Error'));
    setAsking(false);
  }

  return (
    <>
      <Button
        variant={resumes ? 'primary' : 'outline'}
        loading={resuming.isLoading}
        onClick={() =>
          resumes
            ? void resume(undefined).unwrap().catch(reportFailure('Subscription Error'))
            : setAsking(true)
        }
      >
        {resumes ? 'Resume' : 'Cancel'} {noun}
      </Button>
      <ConfirmDialog
        open={isAsking}
        onOpenChange={setAsking}
        title={`Cancel your ${noun.toLowerCase()}?`}
        description={
          keepsAccess && endDate
            ? `You keep Larder until ${formatInstant(endDate)}, with no further charge. Your plans and recipes stay in your account.`
            : 'It ends now, and we stop trying your card. Your plans and recipes stay in your account.'
        }
        cancelLabel={`Keep ${noun}`}
        confirmLabel={`Cancel ${noun}`}
        destructive
        loading={canceling.isLoading}
        onConfirm={() => void confirm()}
      />
    </>
  );
}
