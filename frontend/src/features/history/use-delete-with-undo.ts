import type { PlanSummary } from '@larder/contracts';
import { toast } from '../../components/ui/toast.ts';
import { errorMessage } from '../../lib/api-error.ts';
import { useApiDispatch } from '../../lib/api.ts';
import { historyApi } from './history-api.ts';

export function useDeleteWithUndo() {
  const dispatch = useApiDispatch();

  async function setDeleted(plan: PlanSummary, deleted: boolean) {
    const change = historyApi.endpoints.setPlanDeleted.initiate({ id: plan.id, deleted });
    const { error } = await dispatch(change);
    const undo = { label: 'Undo', onClick: () => void setDeleted(plan, false) };
    if (error) {
      toast({
        title: `Unable to ${deleted ? 'delete' : 'restore'} meal plan`,
        description: errorMessage(error),
        variant: 'destructive',
        action: deleted ? undefined : { ...undo, label: 'Try Again' },
      });
    } else if (deleted) toast({ title: 'Plan deleted', description: plan.name, action: undo });
    else toast({ title: 'Plan restored', description: plan.name });
  }

  return (plan: PlanSummary) => setDeleted(plan, true);
}
