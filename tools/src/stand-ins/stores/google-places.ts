import { z } from 'zod';
import { startScriptedServer } from './scripted-server.ts';

const requestSchema = z.object({
  locationRestriction: z.object({
    circle: z.object({
      center: z.strictObject({ latitude: z.number(), longitude: z.number() }),
      radius: z.number().max(50_000),
    }),
  }),
  maxResultCount: z.int().min(1).max(20),
});

export const startPlacesStandIn = (apiKey: string, places: object[]) =>
  startScriptedServer((app) =>
    app.post('/v1/places\\:searchNearby', (req, res) => {
      const isValid =
        req.get('x-goog-api-key') === apiKey &&
        /^[\w.,]+$/.test(req.get('x-goog-fieldmask') ?? '') &&
        requestSchema.safeParse(req.body).success;
      if (isValid) res.json(places.length > 0 ? { places } : {});
      else
        res
          .status(400)
          .json({ error: { code: 400, message: 'Invalid request', status: 'INVALID_ARGUMENT' } });
    }),
  );
