import { z } from 'zod';
import { defineRoute, okSchema } from '../route.ts';
import { emailField, linkTokenField, requiredText } from './fields.ts';

const publicForm = {
  method: 'post',
  service: 'identity',
  access: 'public',
  reply: okSchema,
} as const;

export const correspondenceRoutes = {
  subscribeToNewsletter: defineRoute({
    ...publicForm,
    path: '/api/newsletter',
    summary: 'Mail a link that confirms a newsletter subscription',
    body: z.object({ email: emailField }),
  }),
  confirmNewsletter: defineRoute({
    ...publicForm,
    path: '/api/newsletter/confirm',
    summary: 'Confirm a newsletter subscription with a mailed link',
    body: z.object({ token: linkTokenField }),
  }),
  unsubscribeFromNewsletter: defineRoute({
    ...publicForm,
    path: '/api/newsletter/unsubscribe',
    summary: 'Leave the newsletter with a mailed link',
    body: z.object({ token: linkTokenField }),
  }),
  newsletterReaders: defineRoute({
    method: 'get',
    path: '/api/admin/newsletter',
    service: 'identity',
    access: 'admin',
    summary: 'Confirmed newsletter readers, each with the link that unsubscribes them',
    reply: z.object({
      readers: z.array(z.object({ email: z.string(), unsubscribeUrl: z.url() })),
    }),
  }),
  contact: defineRoute({
    ...publicForm,
    path: '/api/contact',
    summary: 'Send a message to the operator',
    body: z.object({
      name: requiredText('A name', 100),
      email: emailField,
      message: requiredText('A message', 5000),
    }),
  }),
};
