import type { Plan } from '@larder/contracts';
import { useEffect } from 'react';
import { api, useApiDispatch } from '../../lib/api.ts';
import { ownListPath } from '../../lib/shopping/list-api.ts';
import { useShoppingList } from '../../lib/shopping/use-shopping-list.ts';

/** Follows the plan's list while it is not drawn, so it is current in print and kept for offline use. */
export default function ListSync({ plan }: { plan: Plan }) {
  const dispatch = useApiDispatch();
  const listPath = ownListPath(plan.id);
  const listRevision = useShoppingList(listPath).list?.planRevision ?? plan.revision;

  // An edit reaches the plan and its list separately, here or from another device.
  useEffect(() => {
    if (listRevision > plan.revision)
      dispatch(api.util.invalidateTags([{ type: 'Plan', id: plan.id }]));
    if (listRevision < plan.revision)
      dispatch(api.util.invalidateTags([{ type: 'GroceryList', id: listPath }]));
  }, [listRevision, plan.revision, plan.id, listPath, dispatch]);

  return null;
}
