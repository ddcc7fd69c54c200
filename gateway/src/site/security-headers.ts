import type { RequestHandler } from 'express';
import helmet from 'helmet';

const HSTS = 'max-age=31536000';

/** What every reply carries. Two fixed headers, since API reads pass through here too. */
export function transportHeaders(publicUrl: string): RequestHandler {
  const isHttps = publicUrl.startsWith('https:');
  return (_req, res, next) => {
    res.setHeader('x-content-type-options', 'nosniff');
    if (isHttps) res.setHeader('strict-transport-security', HSTS);
    next();
  };
}

/** For pages: nothing loads from another origin, and the only inline scripts are the build's own. */
export const securityHeaders = (scriptHashes: string[]): RequestHandler =>
  helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        scriptSrc: ["'self'", ...scriptHashes.map((hash) => `'${hash}'`)],
        // The authenticator's QR code is a data URL.
        imgSrc: ["'self'", 'data:'],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
    // Links to reset a password or share a list carry a token, which must not travel on.
    referrerPolicy: { policy: 'strict-origin' },
    strictTransportSecurity: false,
    xFrameOptions: { action: 'deny' },
  });
