import { createSecretKey } from 'node:crypto';
import { SignJWT, jwtVerify } from 'jose';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';

export const PRINCIPAL_HEADER = 'x-larder-principal';
export const CLIENT_ADDRESS_HEADER = 'x-larder-client-address';

const LIFETIME_SECONDS = 60;
const REUSE_MS = 15_000;

const callerSchema = z.object({
  userId: z.int(),
  role: z.enum(['member', 'admin']),
  sessionId: z.string(),
});
const principalSchema = z.object({
  caller: callerSchema.nullable(),
  /** The gateway made this call itself, rather than passing a client's through. */
  internal: z.boolean(),
});

export type Caller = z.infer<typeof callerSchema>;
export type Principal = z.infer<typeof principalSchema>;
export type Principals = ReturnType<typeof createPrincipals>;

/** Tokens are reused for a few seconds on both sides: the cryptography costs more than a read. */
export function createPrincipals(secret: string) {
  const key = createSecretKey(secret, 'utf8');
  const signed = new LRUCache<string, string>({ max: 5000, ttl: REUSE_MS });
  const verified = new LRUCache<string, Principal>({ max: 5000, ttl: REUSE_MS });

  return {
    async sign(principal: Principal) {
      const cacheKey = JSON.stringify(principal);
      let token = signed.get(cacheKey);
      if (!token) {
        token = await new SignJWT(principal)
          .setProtectedHeader({ alg: 'HS256' })
          .setExpirationTime(`${LIFETIME_SECONDS}s`)
          .sign(key);
        signed.set(cacheKey, token);
      }
      return token;
    },

    async verify(token: string): Promise<Principal | undefined> {
      const known = verified.get(token);
      if (known) return known;
      const result = await jwtVerify(token, key, { algorithms: ['HS256'] }).catch(() => undefined);
      const principal = principalSchema.safeParse(result?.payload).data;
      if (principal) verified.set(token, principal);
      return principal;
    },
  };
}
