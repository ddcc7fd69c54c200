import { z } from 'zod';
import { startScriptedServer } from './scripted-server.ts';

const INSTACART_UNITS = [
  'cup',
  'tablespoon',
  'teaspoon',
  'gallon',
  'pint',
  'quart',
  'milliliter',
  'liter',
  'fl oz ounce',
  'gram',
  'kilogram',
  'ounce',
  'pound',
  'each',
  'bunch',
  'can',
  'ears',
  'head',
  'package',
  'packet',
];

const linkRequestSchema = z.object({
  title: z.string().min(1),
  expires_in: z.int().min(1).max(365),
  line_items: z
    .array(
      z.strictObject({
        name: z.string().min(1),
        display_text: z.string().optional(),
        line_item_measurements: z
          .array(z.object({ quantity: z.number().positive(), unit: z.enum(INSTACART_UNITS) }))
          .optional(),
      }),
    )
    .min(1),
});

export function startInstacartStandIn(
  apiKey: string,
  retailers: { retailer_key: string; name: string }[],
) {
  let linkCount = 0;
  return startScriptedServer((app) => {
    app.use((req, res, next) => {
      if (req.get('authorization') === `Bearer ${apiKey}`) next();
      else res.status(401).json({ error: { message: 'Unauthorized' } });
    });
    app.get('/idp/v1/retailers', (_req, res) => res.json({ retailers }));
    app.post('/idp/v1/products/products_link', (req, res) => {
      const { error } = linkRequestSchema.safeParse(req.body);
      if (error) res.status(400).json({ error: { message: error.message, code: 1001 } });
      else
        res.json({
          products_link_url: `https://instacart.example/shopping_lists/${++linkCount}?aff=a%20b`,
        });
    });
  });
}
