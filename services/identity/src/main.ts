import {
  announceAccessChange,
  createServiceApp,
  openDatabase,
  runProcess,
  serveUserData,
  startRelay,
} from '@larder/service-kit';
import {
  accountHandlers,
  passwordHandlers,
  profileHandlers,
  twoStepHandlers,
} from './accounts/account.routes.ts';
import { createFirstAdmin } from './accounts/first-admin.ts';
import { createPasswordService } from './accounts/password.service.ts';
import { createProfileService } from './accounts/profile.service.ts';
import { createTwoStepService } from './accounts/two-step.service.ts';
import { readConfig } from './config.ts';
import { correspondenceHandlers } from './correspondence/correspondence.routes.ts';
import { createCorrespondenceService } from './correspondence/correspondence.service.ts';
import { createKeyring } from './credentials/keyring.ts';
import { createProofChecker } from './credentials/proof-checker.ts';
import { createThrottles } from './credentials/throttles.ts';
import type { Dependencies } from './dependencies.ts';
import { startHousekeeping } from './housekeeping.ts';
import { startMailbox } from './mail/mailbox.ts';
import { sessionHandlers } from './sessions/session.routes.ts';
import { createSignInService } from './sessions/sign-in.service.ts';
import { userData } from './user-data.ts';

const config = readConfig();

await runProcess('identity', config, async (runtime) => {
  const db = await openDatabase(runtime, config, new URL('../migrations', import.meta.url));
  const relay = startRelay(runtime, db);
  const keyring = createKeyring(config.IDENTITY_SECRET);
  const throttles = createThrottles(db, keyring, config);

  const commit: Dependencies['commit'] = async (work) => {
    const result = await db.transaction(work);
    relay.wake();
    return result;
  };
  const dependencies: Dependencies = {
    runtime,
    config,
    db,
    keyring,
    throttles,
    proofs: createProofChecker(db, keyring, throttles, runtime.logger),
    mailbox: startMailbox(runtime, config, db, keyring),
    commit,
    async commitAccessChange(work) {
      const result = await commit(work);
      await announceAccessChange(runtime);
      return result;
    },
  };
  await createFirstAdmin(dependencies);
  startHousekeeping(dependencies);

  return createServiceApp(runtime, 'identity', [
    ...sessionHandlers(dependencies, createSignInService(dependencies)),
    ...profileHandlers(createProfileService(dependencies)),
    ...passwordHandlers(createPasswordService(dependencies)),
    ...twoStepHandlers(createTwoStepService(dependencies)),
    ...accountHandlers(dependencies),
    ...correspondenceHandlers(createCorrespondenceService(dependencies)),
    serveUserData(runtime, db, userData),
  ]);
});
