import type { BodyOf } from '@larder/contracts';
import { api } from '../../lib/api.ts';

export const { useJoinNewsletterMutation, useSendContactMessageMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    joinNewsletter: build.mutation<unknown, BodyOf<'subscribeToNewsletter'>>({
      query: (body) => ({ url: '/api/newsletter', method: 'POST', body }),
    }),
    sendContactMessage: build.mutation<unknown, BodyOf<'contact'>>({
      query: (body) => ({ url: '/api/contact', method: 'POST', body }),
    }),
  }),
});
