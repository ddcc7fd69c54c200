import type { PlanRequest } from '@larder/contracts';
import type { PlanBasis } from '../basis.ts';
import { resolveHousehold, type PlanInput } from '../generate/household.ts';

/** A stored plan, and what is known of its household today. */
export interface Editing {
  basis: PlanBasis;
  today: Pick<PlanRequest, 'allergies' | 'keepUnchecked'> | null;
  choices?: Pick<PlanInput, 'favoriteIds' | 'neverAgainIds' | 'ownRecipes'>;
}

/** The plan's own request, with the allergies that the household has declared since. */
export function requestToday({ basis: { request }, today }: Editing): PlanRequest {
  const both = (list: 'allergies' | 'keepUnchecked') => [
    ...new Set([...request[list], ...(today?.[list] ?? [])]),
  ];
  return { ...request, allergies: both('allergies'), keepUnchecked: both('keepUnchecked') };
}

export function householdToday(editing: Editing) {
  const { startDate, seed } = editing.basis;
  return resolveHousehold({ ...editing.choices, request: requestToday(editing), startDate, seed });
}
