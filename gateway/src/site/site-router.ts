import path from 'node:path';
import { Router, type RequestHandler } from 'express';
import expressStaticGzip from 'express-static-gzip';
import type { Visitors } from '../access/visitors.ts';
import { compressReplies } from '../compress-replies.ts';
import { greetingPage } from './greeting.ts';
import { securityHeaders } from './security-headers.ts';
import { findSiteManifest } from './site-manifest.ts';

/** Serves the built front end. Without a build it serves nothing, and the API still works. */
export function siteRouter(frontendDir: string, visitors: Visitors) {
  const router = Router();
  const manifest = findSiteManifest(frontendDir);
  if (!manifest) return router;

  const hashedDir = path.join(frontendDir, 'assets', path.sep);
  const files = expressStaticGzip(frontendDir, {
    enableBrotli: true,
    orderPreference: ['br'],
    index: false,
    serveStatic: {
      redirect: false,
      setHeaders(res, file) {
        res.setHeader(
          'cache-control',
          file.startsWith(hashedDir) ? 'public, max-age=31536000, immutable' : 'no-cache',
        );
      },
    },
  });

  const page =
    (file: string, status = 200): RequestHandler =>
    (req, res, next) => {
      req.url = file;
      // A page is sent whole, or a range request would turn a 404 into a 206.
      delete req.headers.range;
      files(req, res.status(status), next);
    };

  // A page's headers would outweigh many a small script, and mean nothing there.
  router.get('/assets/*file', files);
  router.use(securityHeaders(manifest.scriptHashes));
  for (const [route, file] of Object.entries(manifest.pages)) {
    if (route !== '/dashboard') router.get(route, page(file));
    else router.get(route, compressReplies, greetingPage(path.join(frontendDir, file), visitors));
  }
  return router.use(files).get('/{*rest}', page(manifest.notFound, 404));
}
