import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { routes } from '@larder/contracts';
import { handle } from '@larder/service-kit';
import express, { Router } from 'express';
import { securityHeaders } from '../site/security-headers.ts';

const VIEWER_DIR = path.join(import.meta.dirname, 'viewer');
const LIBRARY_FILES = ['swagger-ui-bundle.js', 'swagger-ui.css'];

/** Built on the first request, so that a start pays nothing for it. */
export function openApiHandler() {
  let document: Promise<{ openapi: string }> | undefined;
  return handle(
    routes.openApiDocument,
    () => (document ??= import('./openapi-document.ts').then(({ describeApi }) => describeApi())),
  );
}

/** Swagger UI from this origin, under the same content security policy as the site. */
export function apiViewer() {
  const router = Router().use(securityHeaders([]));
  for (const file of LIBRARY_FILES) {
    const root = path.dirname(fileURLToPath(import.meta.resolve(`swagger-ui-dist/${file}`)));
    router.get(`/${file}`, (_req, res) => res.sendFile(file, { root }));
  }
  return router
    .get('/', (_req, res) => res.sendFile('index.html', { root: VIEWER_DIR }))
    .use(express.static(VIEWER_DIR, { redirect: false }));
}
