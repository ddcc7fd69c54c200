export { findAlternatives } from './alternatives.ts';
export { EditError, type EditErrorCode } from './edit-error.ts';
export { editPlan, restorePlan } from './edit-plan.ts';
export type { Editing } from './editing.ts';
export { adoptRegenerated, regenerationOf, repricePlan, reusePlan } from './renew.ts';
