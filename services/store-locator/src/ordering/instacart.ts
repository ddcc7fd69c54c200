import type { Logger } from '@larder/service-kit';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { fetchJson } from '../fetch-json.ts';
import type { LineItem } from './line-items.ts';
import type { Retailer } from './retailer-match.ts';

export const LINK_LIFETIME_DAYS = 14;

const HOUR_MS = 3_600_000;
const ASK_AGAIN_AFTER_FAILURE_MS = 60_000;

const retailersSchema = z.object({
  retailers: z
    .array(z.object({ retailer_key: z.string().optional(), name: z.string().optional() }))
    .default([]),
});
const linkSchema = z.object({ products_link_url: z.url({ protocol: /^https?$/ }) });

export type Instacart = ReturnType<typeof createInstacart>;

export function createInstacart(baseUrl: string, apiKey: string, logger: Logger) {
  const headers = { authorization: `Bearer ${apiKey}` };

  const retailersByZip = new LRUCache<string, Retailer[]>({
    max: 2000,
    ttl: 24 * HOUR_MS,
    async fetchMethod(zipCode, _stale, { options }) {
      try {
        const url = `${baseUrl}/idp/v1/retailers?postal_code=${zipCode}&country_code=US`;
        const { retailers } = await fetchJson(url, retailersSchema, {
          headers,
          timeoutMs: 2000,
          retries: 0,
        });
        return retailers.flatMap(({ retailer_key: key = '', name }) =>
          name ? [{ key, name }] : [],
        );
      } catch (err) {
        // A key may lack this endpoint. Stores are still shown, without the flag.
        logger.warn({ err }, "Instacart's retailers are unknown");
        options.ttl = ASK_AGAIN_AFTER_FAILURE_MS;
        return [];
      }
    },
  });

  return {
    retailersNear: async (zipCode: string) => (await retailersByZip.fetch(zipCode)) ?? [],

    async createListLink(title: string, lineItems: LineItem[], linkbackUrl: string) {
      const body = {
        title,
        link_type: 'shopping_list',
        expires_in: LINK_LIFETIME_DAYS,
        line_items: lineItems,
        landing_page_configuration: { partner_linkback_url: linkbackUrl },
      };
      const reply = await fetchJson(`${baseUrl}/idp/v1/products/products_link`, linkSchema, {
        headers,
        body,
        timeoutMs: 6000,
        retries: 2,
      });
      return reply.products_link_url;
    },
  };
}
