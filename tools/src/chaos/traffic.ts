import type { Alternatives, Checkout, Plan, User } from '@larder/contracts';
import { randomSecret } from '../launcher/secrets.ts';
import { stripeControls } from '../stand-ins/stripe/controls-client.ts';
import { bodyOf, eventually, type ApiClient, type Stack } from '../testing/index.ts';

const SWAPS_PER_PLAN = 2;
const TICKS_PER_PLAN = 6;
const REQUESTS = [
  { timeframe: 'weekly', allergies: ['Peanuts', 'Shellfish'] },
  { timeframe: 'custom-3', dietaryRestrictions: ['vegan'], peopleCount: 2 },
  {
    timeframe: 'custom-5',
    allergies: ['milk'],
    sodiumRestriction: { enabled: true, maxSodiumPerDay: 1500 },
  },
];

/** Every write of one household that the product acknowledged. */
export interface Ledger {
  userId: number;
  username: string;
  checkoutId?: string;
  plans: { latest: Plan; swaps: number; tickedIds: string[] }[];
}

export const countWrites = (ledgers: Ledger[]) =>
  ledgers
    .flatMap(({ checkoutId, plans }) => [
      checkoutId ? 2 : 1,
      ...plans.map(({ swaps, tickedIds }) => 1 + swaps + tickedIds.length),
    ])
    .reduce((sum, count) => sum + count, 0);

async function signUp(api: ApiClient): Promise<Ledger> {
  const username = `cook_${randomSecret(6)}`;
  const account = { username, email: `${username}@example.com`, password: randomSecret(12) };
  const reply = await api.post<User>('/api/register', account);
  // A conflict means that an earlier try worked, and only its answer was lost.
  const user = await bodyOf(
    reply.status === 409 ? api.post<User>('/api/login', account) : Promise.resolve(reply),
  );
  return { userId: user.id, username, plans: [] };
}

async function pay(stack: Stack, api: ApiClient, ledger: Ledger) {
  const checkout = await bodyOf(
    api.post<Checkout>('/api/subscription/create-checkout', { priceId: 'price_monthly' }),
  );
  if (!(await stripeControls(stack).pay(checkout))) throw new Error('A new checkout was closed.');
  ledger.checkoutId = checkout.sessionId;
  await eventually(async () => {
    const { status } = await bodyOf(api.post<{ status: string }>('/api/subscription/sync'));
    if (status !== 'trialing') throw new Error(`A paid checkout left the status ${status}.`);
  });
}

async function swap(api: ApiClient, entry: Ledger['plans'][number], slotId: string) {
  const { id, revision } = entry.latest;
  const { alternatives } = await bodyOf(
    api.get<Alternatives>(`/api/meal-plans/${id}/alternatives?slotId=${slotId}`),
  );
  const choice = alternatives.find(({ warnings }) => warnings.length === 0);
  if (!choice) return;
  const edit = { type: 'swap', slotId, recipeId: choice.meal.id };
  const reply = await api.post<Plan>(`/api/meal-plans/${id}/edits`, { revision, edit });
  entry.latest = await bodyOf(
    reply.status === 409 ? api.get<Plan>(`/api/meal-plans/${id}`) : Promise.resolve(reply),
  );
  entry.swaps++;
}

async function planAndShop(api: ApiClient, ledger: Ledger, request: object) {
  const headers = { 'idempotency-key': crypto.randomUUID() };
  const latest = await bodyOf(api.post<Plan>('/api/meal-plans/generate', request, { headers }));
  const entry = { latest, swaps: 0, tickedIds: [] as string[] };
  ledger.plans.push(entry);
  for (let day = 0; day < SWAPS_PER_PLAN; day++) await swap(api, entry, `${day}-dinner`);
  for (const { id: itemId } of entry.latest.groceryList.slice(0, TICKS_PER_PLAN)) {
    await bodyOf(
      api.patch(`/api/meal-plans/${latest.id}/list`, { ticks: [{ itemId, ticked: true }] }),
    );
    entry.tickedIds.push(itemId);
  }
}

/** Households that sign up, pay, plan, swap and tick, a few at a time, until `isOver`. */
export async function runTraffic(
  stack: Stack,
  newClient: () => ApiClient,
  atOnce: number,
  isOver: (ledgers: Ledger[]) => boolean,
) {
  const ledgers: Ledger[] = [];
  async function oneAfterAnother() {
    while (!isOver(ledgers)) {
      const api = newClient();
      const ledger = await signUp(api);
      const seed = ledgers.push(ledger);
      await pay(stack, api, ledger);
      for (const request of REQUESTS) await planAndShop(api, ledger, { ...request, seed });
    }
  }
  await Promise.all(Array.from({ length: atOnce }, oneAfterAnother));
  return ledgers;
}
