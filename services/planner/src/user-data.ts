import type { UserDataDeclaration } from '@larder/service-kit';

export const userData: UserDataDeclaration = {
  service: 'planner',
  secretColumns: { share_links: ['token'] },
  tablesWithoutUserData: ['model_spending'],
};
