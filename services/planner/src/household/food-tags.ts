import type { PlanRequest } from '@larder/contracts';
import { refuseUnknownTags, restrictionsOf, toTagReading } from '@larder/planning';
import { HttpError } from '@larder/service-kit';

export function readFoodTags(kind: 'allergy' | 'dislike', tags: string[], keepUnchecked: string[]) {
  const list = kind === 'allergy' ? 'allergies' : 'dislikes';
  return restrictionsOf({ keepUnchecked, [list]: tags })[list].map(toTagReading);
}

/** A plan was checked against its own allergies when it was made, so only new ones can conflict. */
export const hasNewAllergies = (today: PlanRequest, planned: PlanRequest) =>
  today.allergies.some((allergy) => !planned.allergies.includes(allergy));

/** Refused before anything is stored or counted against the quota. */
export function requireUnderstood(request: PlanRequest) {
  const restrictions = restrictionsOf(request);
  if (restrictions.unknown.length > 0)
    throw new HttpError(422, refuseUnknownTags({ restrictions }));
}
