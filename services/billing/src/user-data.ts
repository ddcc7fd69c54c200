import type { UserDataDeclaration } from '@larder/service-kit';

export const userData: UserDataDeclaration = {
  service: 'billing',
  secretColumns: {},
  tablesWithoutUserData: ['reconciliation', 'subscriber_totals'],
};
