import type { BodyOf, User } from '@larder/contracts';
import { api } from '../../lib/api.ts';

const postTo = (url: string) => (body: unknown) => ({ url, method: 'POST', body });

export const {
  useLoginMutation,
  useRegisterMutation,
  useRequestPasswordResetMutation,
  useResetPasswordMutation,
  useRedeemLinkMutation,
} = api.injectEndpoints({
  endpoints: (build) => ({
    login: build.mutation<User, BodyOf<'login'>>({ query: postTo('/api/login') }),
    register: build.mutation<User, BodyOf<'register'>>({ query: postTo('/api/register') }),
    requestPasswordReset: build.mutation<unknown, BodyOf<'requestPasswordReset'>>({
      query: postTo('/api/password-reset'),
    }),
    resetPassword: build.mutation<unknown, BodyOf<'resetPassword'>>({
      query: postTo('/api/password-reset/confirm'),
      invalidatesTags: ['User'],
    }),
    redeemLink: build.mutation<unknown, { url: string; token: string }>({
      query: ({ url, token }) => postTo(url)({ token }),
      invalidatesTags: ['User'],
    }),
  }),
});
