import { z } from 'zod';
import { randomSecret } from '../../launcher/secrets.ts';
import { newId, type Account } from './account.ts';
import { endpoint, metadata, pageOf, paging, wholeNumber } from './endpoint.ts';
import { missing, refuse } from './errors.ts';

function prepend<T>(list: T[], item: NoInfer<T>) {
  list.unshift(item);
  return item;
}

const requireIn = <T extends { id: string }>(list: T[], kind: string, id: string) =>
  list.find((item) => item.id === id) ?? missing(kind, id);

const onlyActive = { ...paging, active: z.literal('true').optional() };
const portalSettings = {
  metadata,
  business_profile: z.record(z.string(), z.string()).optional(),
  features: z.record(z.string(), z.looseObject({ enabled: z.stringbool() })),
};
const eventTypes = z.array(z.string()).min(1);

/** What an operator sets up once: products, prices, the portal and webhook endpoints. */
export const catalogEndpoints = ({
  products,
  prices,
  portalConfigurations,
  webhookEndpoints,
}: Account) => [
  endpoint('get', '/products/:id', {}, (_params, id) => requireIn(products, 'product', id)),
  endpoint('post', '/products', { id: z.string(), name: z.string() }, ({ id, name }) =>
    products.some((product) => product.id === id)
      ? refuse('Product already exists.')
      : prepend(products, { id, object: 'product', name, active: true }),
  ),

  endpoint(
    'get',
    '/prices',
    { ...onlyActive, lookup_keys: z.array(z.string()).max(10) },
    (params) =>
      pageOf(
        prices.filter(({ lookup_key: key }) => key && params.lookup_keys.includes(key)),
        params,
      ),
  ),
  endpoint(
    'post',
    '/prices',
    {
      product: z.string(),
      currency: z.string(),
      unit_amount: wholeNumber,
      recurring: z.strictObject({ interval: z.enum(['month', 'year']) }),
      lookup_key: z.string().max(200),
      transfer_lookup_key: z.stringbool().default(false),
    },
    ({ transfer_lookup_key: transfers, recurring, ...price }) => {
      requireIn(products, 'product', price.product);
      const holder = prices.find(({ lookup_key: key }) => key === price.lookup_key);
      if (holder)
        holder.lookup_key = transfers ? null : refuse('A price already has that lookup key.');
      return prepend(prices, {
        ...price,
        id: newId('price'),
        object: 'price',
        active: true,
        recurring: { ...recurring, interval_count: 1 },
      });
    },
  ),

  endpoint('get', '/billing_portal/configurations', onlyActive, (params) =>
    pageOf(portalConfigurations, params),
  ),
  endpoint('post', '/billing_portal/configurations', portalSettings, (params) =>
    prepend(portalConfigurations, {
      id: newId('bpc'),
      object: 'billing_portal.configuration',
      active: true,
      metadata: params.metadata,
    }),
  ),
  endpoint('post', '/billing_portal/configurations/:id', portalSettings, (_params, id) =>
    requireIn(portalConfigurations, 'configuration', id),
  ),

  // Stripe shows a signing secret only when it makes the endpoint.
  endpoint('get', '/webhook_endpoints', paging, (params) =>
    pageOf(
      webhookEndpoints.map(({ secret, ...shown }) => shown),
      params,
    ),
  ),
  endpoint(
    'post',
    '/webhook_endpoints',
    { url: z.url(), enabled_events: eventTypes, api_version: z.string() },
    (params) =>
      prepend(webhookEndpoints, {
        ...params,
        id: newId('we'),
        object: 'webhook_endpoint',
        status: 'enabled',
        secret: `whsec_${randomSecret(16)}`,
      }),
  ),
  endpoint(
    'post',
    '/webhook_endpoints/:id',
    { enabled_events: eventTypes, disabled: z.literal('false').optional() },
    ({ enabled_events }, id) => {
      const { secret, ...shown } = Object.assign(
        requireIn(webhookEndpoints, 'webhook_endpoint', id),
        { enabled_events },
      );
      return shown;
    },
  ),
];
