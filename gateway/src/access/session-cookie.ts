import { parseCookie } from 'cookie';
import type { CookieOptions, Request, Response } from 'express';

export type SessionCookie = ReturnType<typeof createSessionCookie>;

export function createSessionCookie(publicUrl: string) {
  // Browsers keep a Secure or __Host- cookie only over HTTPS, which a local run lacks.
  const { protocol, port } = new URL(publicUrl);
  const secure = protocol === 'https:';
  // Cookies ignore ports, so local instances side by side each need a name of their own.
  const name = secure ? '__Host-larder-session' : `larder-session-${port || '80'}`;
  const options: CookieOptions = { httpOnly: true, sameSite: 'lax', secure, path: '/' };

  return {
    read: (req: Request) =>
      parseCookie(req.headers.cookie ?? '')[name]?.match(/^[\w-]{16,128}$/)?.[0],
    /** Without a lifetime, the cookie ends with the browser session. */
    set: (res: Response, token: string, lifetimeMs?: number) =>
      res.cookie(name, token, { ...options, maxAge: lifetimeMs }),
    clear: (res: Response) => res.clearCookie(name, options),
  };
}
