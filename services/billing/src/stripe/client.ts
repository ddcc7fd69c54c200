import { unavailable, type Logger } from '@larder/service-kit';
import Stripe from 'stripe';
import type { Config } from '../config.ts';

const TIMEOUT_MS = 8000;

export function createStripe(config: Pick<Config, 'STRIPE_SECRET_KEY' | 'STRIPE_API_URL'>) {
  const standIn = URL.parse(config.STRIPE_API_URL ?? '');
  return new Stripe(config.STRIPE_SECRET_KEY, {
    timeout: TIMEOUT_MS,
    telemetry: false,
    ...(standIn && {
      host: standIn.hostname,
      port: standIn.port,
      protocol: standIn.protocol === 'https:' ? 'https' : 'http',
    }),
  });
}

/** The Stripe account lacks something that `make stripe-setup` creates. */
export class SetUpError extends Error {}

/** Stripe understood the call and turned it down, as it would a repeat. */
export const isRefused = (error: unknown) =>
  error instanceof Stripe.errors.StripeInvalidRequestError;

export const isMissing = (error: unknown) =>
  error instanceof Stripe.errors.StripeError && error.code === 'resource_missing';

/** For `.catch`, where a thing that Stripe does not have is an answer and not a failure. */
export function unlessMissing(error: unknown) {
  if (!isMissing(error)) throw error;
  return undefined;
}

/** For `.catch`. Stripe's own message stays out of the log, since it can quote a key or an address. */
export const failAsUnavailable =
  (logger: Logger) =>
  (error: unknown): never => {
    if (error instanceof SetUpError) {
      logger.error(`${error.message} Run make stripe-setup.`);
    } else if (error instanceof Stripe.errors.StripeError) {
      const { type, code, param, statusCode, requestId } = error;
      logger.warn(
        { stripe: { type, code, param, statusCode, requestId } },
        'a call to Stripe failed',
      );
    } else {
      throw error;
    }
    throw unavailable(
      "We can't reach our payment provider just now. Please try again in a moment.",
    );
  };
