import type { UserDataDeclaration } from '@larder/service-kit';

export const userData: UserDataDeclaration = {
  service: 'identity',
  secretColumns: {
    users: ['password_hash', 'totp_secret'],
    sessions: ['token_hash'],
    mailed_links: ['token_hash'],
    recovery_codes: ['code_hash'],
    unsent_mail: ['sealed'],
  },
  tablesWithoutUserData: ['throttles', 'recent_erasures'],
};
