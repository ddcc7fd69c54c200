import * as fc from 'fast-check';
import { z } from 'zod';

const AWKWARD = fc.constantFrom<unknown>(
  ...[null, true, [], {}, [null], [[[]]], 0, -1, 2.5, 2 ** 31, 2 ** 53, 1e308, 1e-300],
  ...[
    '',
    ' ',
    '\0',
    '\ud800',
    '__proto__',
    'constructor',
    '%',
    '\\',
    "'; --",
    '?',
    '<b>{{x}}</b>',
    '=1+1',
  ],
  ...[
    'a\r\nb',
    'Phở 🥜',
    '0000-00-00',
    '0001-01-01',
    '9999-12-31',
    '2027-02-30',
    '1/0 cup flour',
    'x'.repeat(3000),
  ],
);

/** Values that a JSON schema allows, leaning to its bounds. */
function allowedBy(schema: any): fc.Arbitrary<unknown> {
  const options = schema.anyOf ?? schema.oneOf;
  if (options) return fc.oneof(...options.map(allowedBy));
  if ('const' in schema || schema.enum) return fc.constantFrom(...(schema.enum ?? [schema.const]));
  const { minimum: min = -1000, maximum: max = 100_000 } = schema;
  switch (schema.type) {
    case 'boolean':
      return fc.boolean();
    case 'integer':
      return fc.oneof(fc.integer({ min, max }), fc.constantFrom(min, max));
    case 'number':
      return fc.oneof(fc.double({ min, max, noNaN: true }), fc.constantFrom(min, max));
    case 'string':
      if (schema.format === 'uuid') return fc.uuid();
      if (schema.format === 'date')
        return fc
          .date({ min: new Date(0), max: new Date('2200'), noInvalidDate: true })
          .map((date) => date.toISOString().slice(0, 10));
      return fc.string({ unit: 'grapheme', maxLength: Math.min(schema.maxLength ?? 40, 40) });
    case 'array':
      return fc.array(allowedBy(schema.items ?? {}), { maxLength: 4 });
    case 'object': {
      const fields = Object.entries(schema.properties ?? {}).map(([key, field]) => [
        key,
        allowedBy(field),
      ]);
      return fc.record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [] });
    }
    default:
      return AWKWARD;
  }
}

/** The sample with one part replaced, at any depth, so that most inputs get past the first check. */
function varied(schema: any, sample: any): fc.Arbitrary<unknown> {
  const keys =
    sample && typeof sample === 'object' ? Object.keys({ ...schema.properties, ...sample }) : [];
  const inner = keys.map((key) =>
    varied(schema.properties?.[key] ?? schema.items ?? {}, sample[key]).map((value) =>
      Object.assign(structuredClone(sample), { [key]: value }),
    ),
  );
  return fc.oneof(AWKWARD, allowedBy(schema), ...inner, ...inner);
}

/** Input for a route: its sample, with the path, the query or the body varied. */
export function arbitraryInput(route: any, sample: any) {
  const parts = ['params', 'query', 'body'].filter((part) => route[part]);
  return fc.oneof(
    ...parts.map((part) => {
      const schema = z.toJSONSchema(route[part], { io: 'input', unrepresentable: 'any' });
      const arbitrary = varied(schema, sample[part])
        .filter((value) => part === 'body' || (typeof value === 'object' && value !== null))
        .map((value) => ({ ...sample, [part]: value }));
      return { arbitrary, weight: part === 'params' ? 1 : 4 };
    }),
  );
}
