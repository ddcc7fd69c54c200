import type { PlanContent } from '@larder/contracts';
import { adoptRegenerated, type PlanBasis, type PlanInput } from '@larder/planning';
import { HttpError } from '@larder/service-kit';
import type { Knex } from 'knex';
import { orRefuse, requireCurrent } from './edit-errors.ts';
import { lockEditable, pushUndoStep, saveRevision } from './edit.store.ts';

/** What makes a generation replace a stored plan's unlocked meals. */
export interface Regeneration {
  planId: number;
  revision: number;
  keep: Pick<PlanInput, 'locked' | 'skipped' | 'avoidIds'>;
}

/** Fails, and changes nothing, when the plan was edited or deleted while it was being solved. */
export async function storeRegenerated(
  trx: Knex.Transaction,
  userId: number,
  { planId, revision }: Regeneration,
  solved: { basis: PlanBasis; content: PlanContent },
) {
  try {
    const plan = requireCurrent(await lockEditable(trx, userId, planId), revision);
    const { basis, content } = orRefuse(() => adoptRegenerated(plan, solved.basis));
    const { waysOut, notes } = solved.content.metadata;
    await pushUndoStep(trx, plan, 'Replanned the unlocked meals');
    await saveRevision(trx, plan, {
      basis,
      content: { ...content, metadata: { ...content.metadata, waysOut, notes } },
    });
    return { state: 'done', planId } as const;
  } catch (error) {
    if (!(error instanceof HttpError)) throw error;
    return { state: 'failed', status: error.status, error: error.body } as const;
  }
}
