import { tooMany } from '@larder/service-kit';
import type { Knex } from 'knex';
import { RateLimiterPostgres, RateLimiterRes } from 'rate-limiter-flexible';
import type { Config } from '../config.ts';
import type { Keyring } from './keyring.ts';

const HOUR_SECONDS = 3600;
const GUESS_WINDOW_SECONDS = 900;

export type Throttles = ReturnType<typeof createThrottles>;

/** Counted in Postgres, so the limits hold across replicas and while Redis is away. */
export function createThrottles(db: Knex, keyring: Keyring, config: Config) {
  function throttle(name: string, points: number, seconds: number, reason: string) {
    const limiter = new RateLimiterPostgres({
      storeClient: db,
      storeType: 'knex',
      tableName: 'throttles',
      tableCreated: true,
      keyPrefix: name,
      points,
      duration: seconds,
    });
    return {
      async spend(key: string) {
        await limiter.consume(keyring.fingerprint(key)).catch((refusal: unknown) => {
          if (!(refusal instanceof RateLimiterRes)) throw refusal;
          const minutes = Math.ceil(refusal.msBeforeNext / 60_000);
          const wait = minutes > 1 ? `${minutes} minutes` : 'a minute';
          throw tooMany(`${reason} Please try again in ${wait}.`, refusal.msBeforeNext / 1000);
        });
      },
      refund: (key: string) => limiter.reward(keyring.fingerprint(key)),
    };
  }

  const tooManyGuesses = 'Too many failed attempts.';
  return {
    registrationsByAddress: throttle(
      'register',
      config.REGISTRATIONS_PER_ADDRESS_PER_HOUR,
      HOUR_SECONDS,
      'Too many accounts were created from your network.',
    ),
    guessesByAddress: throttle(
      'guess-address',
      config.FAILED_LOGINS_PER_ADDRESS_PER_HOUR,
      HOUR_SECONDS,
      tooManyGuesses,
    ),
    // One address runs out first, so a single stranger cannot lock the owner out.
    guessesByAccountAndAddress: throttle('guess-pair', 10, GUESS_WINDOW_SECONDS, tooManyGuesses),
    guessesByAccount: throttle('guess-account', 30, GUESS_WINDOW_SECONDS, tooManyGuesses),
    mailByAddress: throttle(
      'mail-address',
      config.MAIL_REQUESTS_PER_ADDRESS_PER_HOUR,
      HOUR_SECONDS,
      'Too many messages were sent from your network.',
    ),
    mailBySubject: throttle(
      'mail-subject',
      5,
      HOUR_SECONDS,
      'We have sent several emails already.',
    ),
  };
}
