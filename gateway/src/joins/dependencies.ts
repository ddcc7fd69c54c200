import type { Logger } from '@larder/service-kit';
import type { SessionCookie } from '../access/session-cookie.ts';
import type { Visitors } from '../access/visitors.ts';
import type { Config } from '../config.ts';
import type { ServiceClient } from '../upstream/service-client.ts';

export interface JoinDependencies {
  config: Config;
  logger: Logger;
  services: ServiceClient;
  visitors: Visitors;
  cookie: SessionCookie;
}
