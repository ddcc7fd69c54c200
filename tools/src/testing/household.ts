import type { AccountSecurity, CatalogRecipe, Plan } from '@larder/contracts';
import { readEvents } from './events.ts';
import { bodyOf } from './plans.ts';
import type { Stack } from './stack.ts';
import { newSubscriber } from './users.ts';

export const OWN_RECIPE = {
  name: 'Rice and Lentils',
  servings: 4,
  minutes: 30,
  lines: [{ text: '2 cups white rice' }, { text: '1 cup lentils' }],
  steps: ['Simmer until soft.'],
};

export type Household = Awaited<ReturnType<typeof newHousehold>>;

/** A subscriber who has one of everything that a route can name. */
export async function newHousehold(stack: Stack, timeframe = 'custom-2') {
  const user = await newSubscriber(stack);
  const { api } = user;
  const started = await api.post(
    '/api/meal-plans/generate',
    { timeframe, seed: 1 },
    { headers: { prefer: 'respond-async' } },
  );
  const progress = started.headers.get('location') ?? '';
  const { planId } = (await Array.fromAsync(readEvents(api, progress))).at(-1) as {
    planId: number;
  };
  const path = `/api/meal-plans/${planId}`;
  const edit = { type: 'lock', slotId: '0-lunch', locked: true };
  const plan = await bodyOf(api.post<Plan>(`${path}/edits`, { revision: 1, edit }));
  const [share, recipe, { devices }] = await Promise.all([
    bodyOf(api.post<{ url: string }>(`${path}/share`)),
    bodyOf(api.post<CatalogRecipe>('/api/own-recipes', OWN_RECIPE)),
    bodyOf(api.get<AccountSecurity>('/api/account/security')),
  ]);
  return {
    ...user,
    plan,
    recipe,
    generationId: progress.split('/').at(-1),
    shareToken: share.url.split('/').at(-1),
    deviceId: devices[0]?.id,
  };
}
