import type { UserDataDeclaration } from '@larder/service-kit';

export const userData: UserDataDeclaration = {
  service: 'store-locator',
  secretColumns: {},
  tablesWithoutUserData: ['stores', 'store_loads'],
};
