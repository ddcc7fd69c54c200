import type { Runtime } from '@larder/service-kit';
import type { Knex } from 'knex';
import type Stripe from 'stripe';
import type { Config } from './config.ts';
import type { WithSubscriber } from './subscriptions/subscriber.ts';

export interface Dependencies {
  runtime: Runtime;
  config: Config;
  db: Knex;
  stripe: Stripe;
  withSubscriber: WithSubscriber;
}
