import { clientsClaim } from 'workbox-core';
import { createHandlerBoundToURL, precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';

/** Filled in by the build. No reply of the API is ever among them. */
declare const APP_FILES: PrecacheEntry[];
declare const self: {
  skipWaiting(): Promise<void>;
  addEventListener(
    type: 'install',
    listener: (event: { addRoutes?: (rules: object[]) => Promise<void> }) => void,
  ): void;
};

const OFFLINE_PAGES = ['/dashboard', '/list/'];

precacheAndRoute(APP_FILES);
registerRoute(
  new NavigationRoute(createHandlerBoundToURL('/pages/shell.html'), {
    allowlist: OFFLINE_PAGES.map((start) => new RegExp(`^${start}`)),
  }),
);

// Where the browser can route by itself, other pages and the API never wait for this worker to wake.
self.addEventListener('install', (event) => {
  void event.addRoutes?.([
    ...OFFLINE_PAGES.map((start) => ({
      condition: { urlPattern: { pathname: `${start}*` } },
      source: 'fetch-event',
    })),
    { condition: { requestMode: 'navigate' }, source: 'network' },
    { condition: { urlPattern: { pathname: '/api/*' } }, source: 'network' },
  ]);
});

// A waiting release would never reach an app that is left open for weeks.
void self.skipWaiting();
clientsClaim();
