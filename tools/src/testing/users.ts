import { randomSecret } from '../launcher/secrets.ts';
import { ApiClient } from './api-client.ts';
import type { Stack } from './stack.ts';

export interface TestUser {
  id: number;
  username: string;
  email: string;
  password: string;
  /** Signed in as this user. */
  api: ApiClient;
}

async function enter(stack: Stack, path: string, details: object) {
  const api = new ApiClient(stack.url);
  const { status, text, body } = await api.post<{ id: number }>(path, details);
  if (status >= 300) throw new Error(`${path} answered ${status}: ${text}`);
  return { id: body.id, api };
}

/** A newly registered user with no subscription. */
export async function newUser(stack: Stack): Promise<TestUser> {
  const username = `cook_${randomSecret(5)}`;
  const details = { username, email: `${username}@example.com`, password: randomSecret(12) };
  return { ...details, ...(await enter(stack, '/api/register', details)) };
}

/** A newly registered user with an active subscription which, like a test account's, is not in Stripe. */
export async function newSubscriber(stack: Stack): Promise<TestUser> {
  const user = await newUser(stack);
  await stack.sql(
    `insert into billing.subscriptions (user_id, status, tier, price_cents, end_date, is_test)
     values ($1, 'active', 'monthly', 699, now() + interval '1 month', true)
     on conflict (user_id) do update set (status, tier, price_cents, end_date, is_test) =
       (excluded.status, excluded.tier, excluded.price_cents, excluded.end_date, true)`,
    [user.id],
  );
  return user;
}

export async function signInAdmin(stack: Stack): Promise<ApiClient> {
  return (await enter(stack, '/api/login', stack.admin)).api;
}
