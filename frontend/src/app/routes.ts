import type { PageRoute } from './page-route.ts';

export const ROUTES: PageRoute[] = [];

export const NOT_FOUND: PageRoute = {
  path: '*',
  title: 'Page not found',
  access: 'public',
  load: () => import('../features/site/not-found-page.tsx'),
};
