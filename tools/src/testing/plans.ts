import type { Plan } from '@larder/contracts';
import type { ApiClient, ApiReply } from './api-client.ts';

/** The body of a call that has to succeed. */
export async function bodyOf<Body>(call: Promise<ApiReply<Body>>): Promise<Body> {
  const { status, text, body } = await call;
  if (status >= 300) throw new Error(`A call answered ${status}: ${text}`);
  return body;
}

/** A plan for the form's defaults, with these changes. Seeded, so it is the same on every run. */
export const makePlan = (api: ApiClient, changes: object = {}) =>
  bodyOf(
    api.post<Plan>('/api/meal-plans/generate', {
      allergies: ['Peanuts', 'Shellfish'],
      seed: 1,
      ...changes,
    }),
  );
