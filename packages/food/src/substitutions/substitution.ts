import { z } from 'zod';
import records from '../../data/substitutions.json' with { type: 'json' };

const substitutionSchema = z.strictObject({
  from: z.array(z.string()).min(1),
  to: z.string(),
  /** Made under a sodium limit. Every other one is made only to replace a forbidden food. */
  lowersSodium: z.boolean().default(false),
  /** Works in a dough or batter too. */
  inBakes: z.boolean().default(false),
  /** Of the original amount. */
  factor: z.number().positive().default(1),
  /** Wider words for the old food, and what to write instead. Its own name always follows. */
  words: z.record(z.string(), z.string()).default({}),
  /** Verbs that change before the new food: butter is melted, but oil is heated. */
  verbs: z.record(z.string(), z.string()).default({}),
  /** A pattern. The dish would suffer if its name, or a sentence about the food, matches. */
  unless: z
    .string()
    .transform((pattern) => new RegExp(pattern, 'i'))
    .optional(),
});

export type Substitution = z.infer<typeof substitutionSchema>;

/** In order of preference. */
export const SUBSTITUTIONS: readonly Substitution[] = z.array(substitutionSchema).parse(records);
