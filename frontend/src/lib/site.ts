import type { Site } from '@larder/contracts';
import { api } from './api.ts';

const siteApi = api.injectEndpoints({
  endpoints: (build) => ({ site: build.query<Site, undefined>({ query: () => '/api/site' }) }),
});

/** Who runs this installation, and what it has switched on. */
export const useSite = () => siteApi.useSiteQuery(undefined).data;
