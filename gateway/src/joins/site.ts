import { routes } from '@larder/contracts';
import { handle } from '@larder/service-kit';
import type { JoinDependencies } from './dependencies.ts';

export const siteJoins = ({ config }: JoinDependencies) => [
  handle(routes.site, () => ({
    operator: {
      name: config.OPERATOR_NAME ?? null,
      email: config.OPERATOR_EMAIL ?? null,
      address: config.OPERATOR_ADDRESS ?? null,
    },
    socialLinks: config.SOCIAL_LINKS,
    modelConfigured: config.MODEL_CONFIGURED,
    testPayments: config.TEST_PAYMENTS,
  })),
];
