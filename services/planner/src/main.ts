import type { GenerationEvent } from '@larder/contracts';
import { loadCatalogue } from '@larder/food';
import {
  createBroadcast,
  createEventStreams,
  createServiceApp,
  openDatabase,
  runProcess,
  serveUserData,
  startRelay,
} from '@larder/service-kit';
import { plannedRecipeHandlers } from './catalog-calls/planned-recipe.routes.ts';
import { readConfig } from './config.ts';
import { editHandlers } from './edits/edit.routes.ts';
import { createEditService } from './edits/edit.service.ts';
import { warmUpAlternatives } from './edits/warm-up.ts';
import { exportHandlers } from './exports/export.routes.ts';
import { generationHandlers } from './generations/generation.routes.ts';
import { createGenerationService } from './generations/generation.service.ts';
import { householdHandlers } from './household/household.routes.ts';
import { pantryHandlers } from './household/pantry.routes.ts';
import { listHandlers } from './lists/list.routes.ts';
import { createListService } from './lists/list.service.ts';
import { createShareLinkService } from './lists/share-link.service.ts';
import { planHandlers } from './plans/plan.routes.ts';
import { createPlanService } from './plans/plan.service.ts';
import { userData } from './user-data.ts';
import { modelUsageHandlers } from './writing/model-usage.routes.ts';

const config = readConfig();

await runProcess('planner', config, async (runtime) => {
  warmUpAlternatives();
  const db = await openDatabase(runtime, config, new URL('../migrations', import.meta.url));
  const catalogue = loadCatalogue();
  const relay = startRelay(runtime, db);
  const progress = createBroadcast<GenerationEvent>(runtime, 'generations');
  const planChanges = createBroadcast<null>(runtime, 'plans');

  const openStream = createEventStreams(runtime);
  const plans = createPlanService(db, planChanges);
  const lists = createListService({ db, planChanges });
  const links = createShareLinkService({ db, publicUrl: config.PUBLIC_URL, lists, planChanges });
  const generations = createGenerationService({ db, config, relay, progress });
  const edits = createEditService({ db, config, generations, planChanges });

  return createServiceApp(runtime, 'planner', [
    ...generationHandlers(openStream, generations, plans),
    ...planHandlers(plans),
    ...editHandlers(edits, plans),
    ...plannedRecipeHandlers(db),
    ...listHandlers(openStream, lists, links),
    ...exportHandlers(plans, lists, config.PUBLIC_URL),
    ...householdHandlers(db, catalogue),
    ...pantryHandlers(db, catalogue),
    ...modelUsageHandlers(db),
    serveUserData(runtime, db, userData),
  ]);
});
