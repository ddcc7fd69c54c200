import { hash } from 'node:crypto';
import type { ParsedOf, routes } from '@larder/contracts';
import {
  HttpError,
  cannotBeMet,
  invalidField,
  tooMany,
  type HourlyLimit,
  type Logger,
} from '@larder/service-kit';
import type { Knex } from 'knex';
import type { Instacart } from './instacart.ts';
import { lineItemsOf } from './line-items.ts';
import { findOrderLink, saveOrderLink } from './order-link.store.ts';
import { findRetailer } from './retailer-match.ts';

const INSTACART_STORES_URL = 'https://www.instacart.com/store';

type Order = ParsedOf<typeof routes.createOrderLink, 'body'>;

interface Dependencies {
  db: Knex;
  logger: Logger;
  publicUrl: string;
  instacart: Instacart | undefined;
  linkLimit: HourlyLimit;
}

/** Added as text, because the link's own parameters must stay exactly as they came. */
const withRetailerHint = (url: string, key: string) =>
  url.replace(/(#|$)/, `${url.includes('?') ? '&' : '?'}retailer_key=${encodeURIComponent(key)}$1`);

export function createOrdering({ db, logger, publicUrl, instacart, linkLimit }: Dependencies) {
  return async function order(userId: number, { planId, list, trip, storeName, zipCode }: Order) {
    const date = list.tripDates[trip - 1];
    if (!date) throw invalidField('trip', 'This plan has no such shopping trip.');
    const lineItems = lineItemsOf(list, trip);
    if (lineItems.length === 0)
      throw cannotBeMet('Everything for this trip is ticked or already at home.', {
        code: 'nothing_to_order',
      });

    const retailers =
      instacart && storeName && zipCode ? await instacart.retailersNear(zipCode) : [];
    const retailerKey = findRetailer(retailers, storeName ?? '')?.key;
    const cannotOrder = (code: string, message: string) =>
      new HttpError(503, {
        code,
        message,
        storePageUrl: retailerKey
          ? `${INSTACART_STORES_URL}/${encodeURIComponent(retailerKey)}/storefront`
          : INSTACART_STORES_URL,
        listText: lineItems.map((item) => item.display_text).join('\n'),
      });
    if (!instacart)
      throw cannotOrder(
        'delivery_not_configured',
        'Sending lists to Instacart is not set up on this site.',
      );

    const key = { userId, planId, trip };
    const listHash = hash('sha256', JSON.stringify([date, lineItems]));
    let url = await findOrderLink(db, key, listHash);
    if (!url) {
      const waitSeconds = await linkLimit(userId);
      if (waitSeconds > 0)
        throw tooMany('You have reached the hourly limit for new Instacart links.', waitSeconds);
      url = await instacart
        .createListLink(`Larder groceries for ${date}`, lineItems, `${publicUrl}/dashboard`)
        .catch((err: unknown) => {
          logger.warn({ err }, 'Instacart made no link');
          throw cannotOrder('delivery_failed', 'Unable to create your order with Instacart.');
        });
      await saveOrderLink(db, key, listHash, url);
    }
    return {
      url: retailerKey ? withRetailerHint(url, retailerKey) : url,
      itemCount: lineItems.length,
    };
  };
}
