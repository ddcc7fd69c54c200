import { toast } from '../../components/ui/toast.ts';
import type { ApiFailure } from '../../lib/api-error.ts';
import type { Attempt } from './attempt.ts';

const GENERATION_FAILED = {
  title: 'Generation failed',
  description: "We couldn't create your meal plan. Please try again later.",
};
const REGENERATION_FAILED = {
  title: 'Regeneration failed',
  description: 'Unable to create a new meal plan.',
};

function causeOf({ status, code, message }: ApiFailure) {
  // The page names the conflict itself, beside what can be done about it.
  if (code === 'cannot_be_met') return 'Change a preference, then try again.';
  return status < 500 || code === 'still_working' ? message : undefined;
}

export function reportFailedAttempt({ isRegeneration }: Attempt, failure?: ApiFailure) {
  const { title, description } = isRegeneration ? REGENERATION_FAILED : GENERATION_FAILED;
  toast({
    title,
    description: (failure && causeOf(failure)) ?? description,
    variant: 'destructive',
  });
}
