import type { z } from 'zod';
import { invalid } from '../errors.ts';

const MAX_FIELDS_NAMED = 10;

/** Postgres stores neither a NUL nor half of a surrogate pair. */
function findUnstorable(value: unknown, path: string[]): string[] | undefined {
  if (typeof value === 'string')
    return value.includes('\0') || !value.isWellFormed() ? path : undefined;
  if (typeof value !== 'object' || value === null) return undefined;
  if (path.length > 32) return path;
  for (const [key, child] of Object.entries(value)) {
    const found = findUnstorable(key, path) ?? findUnstorable(child, [...path, key]);
    if (found) return found;
  }
  return undefined;
}

function refuse(problems: { path: PropertyKey[]; message: string }[], part: string) {
  const named = problems
    .slice(0, MAX_FIELDS_NAMED)
    .map(({ path, message }) => [path.join('.') || part, message] as const);
  const fields = Object.fromEntries(named.toReversed());
  const [field, message] = named[0] ?? [part, 'Invalid input'];
  // Our own messages stand alone; the schema library's need the field's name.
  const isGeneric = /^(Invalid (input|option|string|key)|Too (big|small)|Unrecognized)/.test(
    message,
  );
  return invalid(isGeneric ? `${field}: ${message}` : message, { fields });
}

export function parseInput<Output>(
  schema: z.ZodType<Output>,
  value: unknown,
  part: string,
): Output {
  const result = schema.safeParse(value);
  if (!result.success) throw refuse(result.error.issues, part);
  const path = findUnstorable(result.data, []);
  if (path)
    throw refuse(
      [{ path, message: 'Invalid input: it holds a character that cannot be stored' }],
      part,
    );
  return result.data;
}
