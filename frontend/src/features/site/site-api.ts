import { api } from '../../lib/api.ts';

export interface ContactMessage {
  name: string;
  email: string;
  message: string;
}

export const { useJoinNewsletterMutation, useSendContactMessageMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    joinNewsletter: build.mutation<unknown, { email: string }>({
      query: (body) => ({ url: '/api/newsletter', method: 'POST', body }),
    }),
    sendContactMessage: build.mutation<unknown, ContactMessage>({
      query: (body) => ({ url: '/api/contact', method: 'POST', body }),
    }),
  }),
});
