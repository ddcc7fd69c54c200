import { z } from 'zod';
import { defineRoute } from './route.ts';

export const siteSchema = z.object({
  operator: z.object({
    name: z.string().nullable(),
    email: z.string().nullable(),
    address: z.string().nullable(),
  }),
  socialLinks: z.array(z.object({ label: z.string(), url: z.url() })),
  modelConfigured: z.boolean(),
  testPayments: z.boolean(),
});

export type Site = z.infer<typeof siteSchema>;

export const siteRoutes = {
  site: defineRoute({
    method: 'get',
    path: '/api/site',
    service: 'gateway',
    access: 'public',
    summary: 'Who runs this installation, and what it has switched on',
    reply: siteSchema,
  }),
};
