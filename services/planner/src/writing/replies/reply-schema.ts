import { CUISINES } from '@larder/food';
import { z } from 'zod';

/** None names a food or makes a claim that would need computing. */
export const TAGS = [
  'quick',
  'one pot',
  'no cook',
  'comfort food',
  'family favorite',
  'spicy',
  'fresh',
  'make ahead',
] as const;

/** What the model is asked for. It is the same for everyone, because it is part of the cached prefix. */
export const requestedReplySchema = z.object({
  name: z.string(),
  description: z.string(),
  cuisine: z.enum(CUISINES),
  ingredients: z.array(
    z.object({
      id: z.string(),
      amount: z.number(),
      unit: z.enum(['tsp', 'tbsp', 'cup', 'oz', 'lb', 'piece']),
      prep: z.string(),
    }),
  ),
  steps: z.array(z.string()),
  minutes: z.int().min(1).max(1440),
  keeps: z.boolean(),
  baking: z.boolean(),
  tags: z.array(z.enum(TAGS)),
});

/** "3", "1/2" and "1 1/2". Anything else is NaN, which the schema refuses. */
function readAmount(text: string): number {
  const [, whole = '0', numerator, denominator] = /^(?:(\d+) )?(\d+)\/(\d+)$/.exec(text) ?? [];
  return numerator ? Number(whole) + Number(numerator) / Number(denominator) : Number(text);
}

/** What is read. Not every server enforces the schema, so it admits what can be repaired. */
export const replySchema = requestedReplySchema.extend({
  name: z.string().max(200),
  description: z.string().max(400),
  ingredients: z
    .array(
      z.object({
        id: z.string().max(80),
        amount: z.preprocess(
          (amount) => (typeof amount === 'string' ? readAmount(amount.trim()) : amount),
          z.number().min(0.01).max(100_000),
        ),
        unit: z.string().max(20),
        prep: z.string().max(100).nullish(),
      }),
    )
    .max(30),
  steps: z.array(z.string().max(700)).max(20),
  baking: z.boolean().default(false),
  tags: z.array(z.string()).default([]),
});

export type Reply = z.infer<typeof replySchema>;
