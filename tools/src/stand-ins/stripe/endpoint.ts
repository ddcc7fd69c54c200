import type Stripe from 'stripe';
import { z } from 'zod';

export interface Endpoint {
  method: 'get' | 'post' | 'delete';
  path: string;
  answer: (params: unknown, id: string) => object;
}

/** A parameter that is not in `shape` is refused, as Stripe refuses one that it does not know. */
export const endpoint = <Shape extends z.ZodRawShape>(
  method: Endpoint['method'],
  path: string,
  shape: Shape,
  answer: (params: z.output<z.ZodObject<Shape, z.core.$strict>>, id: string) => object,
): Endpoint => {
  const schema = z.strictObject(shape);
  return { method, path, answer: (params, id) => answer(schema.parse(params), id) };
};

export const wholeNumber = z.coerce.number().int();
export const metadata = z.record(z.string(), z.string()).default({});
export const paging = {
  limit: wholeNumber.min(1).max(100).default(10),
  starting_after: z.string().optional(),
};

export function pageOf<T extends { id: string }>(
  all: T[],
  { limit, starting_after }: z.output<z.ZodObject<typeof paging>>,
): Omit<Stripe.ApiList<T>, 'url'> {
  const start = all.findIndex(({ id }) => id === starting_after) + 1;
  return {
    object: 'list',
    data: all.slice(start, start + limit),
    has_more: start + limit < all.length,
  };
}
