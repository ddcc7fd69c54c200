import { isDeepStrictEqual } from 'node:util';
import {
  GENERATION_WAIT_MS,
  type Alternatives,
  type PlanContent,
  type PlanEdit,
  type PlanMetadata,
  type RecipeContext,
} from '@larder/contracts';
import {
  editPlan,
  findAlternatives,
  regenerationOf,
  repricePlan,
  restorePlan,
  reusePlan,
  type PlanBasis,
} from '@larder/planning';
import {
  HttpError,
  cannotBeMet,
  lockUntilCommit,
  tooMany,
  unavailable,
  type Broadcast,
} from '@larder/service-kit';
import type { Knex } from 'knex';
import { todayIn } from '../calendar-dates.ts';
import type { Config } from '../config.ts';
import type { GenerationService } from '../generations/generation.service.ts';
import { findSupplies } from '../household/pantry.store.ts';
import { CATALOG_DOWN_NOTE, recipeChoicesOf } from '../household/plan-context.ts';
import { insertPlan, type PlanKey } from '../plans/plan.store.ts';
import { orRefuse, requireCurrent } from './edit-errors.ts';
import {
  findEditable,
  lockEditable,
  measureLastHour,
  popUndoStep,
  pushUndoStep,
  saveRevision,
  type EditablePlan,
} from './edit.store.ts';

const LIBRARY_ONLY_NOTE =
  'Your own recipes, favorites and "never again" list could not be reached, so these come from the recipe library alone.';

interface Dependencies {
  db: Knex;
  config: Config;
  generations: GenerationService;
  planChanges: Broadcast<null>;
}

interface Revised {
  basis: PlanBasis;
  content: PlanContent;
}

/** Assembling knows nothing of what the generation added, so that is carried over. */
function carryOver({ basis, content }: Revised, { waysOut, notes }: PlanMetadata): Revised {
  const metadata = {
    ...content.metadata,
    waysOut: content.metadata.overBudgetBy > 0 ? waysOut : [],
    notes: [...content.metadata.notes, ...notes.filter((note) => note === CATALOG_DOWN_NOTE)],
  };
  return { basis, content: { ...content, metadata } };
}

/** A seeded plan stays repeatable through its regenerations, and each of them differs. */
const nextSeed = ({ basis: { request }, revision }: EditablePlan) =>
  request.seed === undefined ? undefined : (request.seed + revision) % 2 ** 32;

export type EditService = ReturnType<typeof createEditService>;

export function createEditService({ db, config, generations, planChanges }: Dependencies) {
  const read = async ({ userId, planId }: PlanKey, revision?: number) =>
    requireCurrent(await findEditable(db, userId, planId), revision);

  async function revise(
    { userId, planId }: PlanKey,
    revision: number | undefined,
    change: (plan: EditablePlan, trx: Knex.Transaction) => Promise<Revised | undefined>,
  ) {
    await db.transaction(async (trx) => {
      const plan = requireCurrent(await lockEditable(trx, userId, planId), revision);
      const revised = await change(plan, trx);
      if (revised) await saveRevision(trx, plan, revised);
    });
    planChanges.publish(String(planId), null);
  }

  function attempt(plan: EditablePlan, edit: PlanEdit, context: RecipeContext | null) {
    try {
      return orRefuse(() => editPlan({ ...plan, choices: recipeChoicesOf(context) }, edit));
    } catch (error) {
      const mayBeOwn = !context && error instanceof HttpError && error.status === 404;
      if (!mayBeOwn) throw error;
      throw unavailable('Your own recipes cannot be reached just now. Please try again shortly.');
    }
  }

  return {
    async alternatives(
      key: PlanKey,
      slotId: string,
      context: RecipeContext | null,
    ): Promise<Alternatives> {
      const plan = await read(key);
      const editing = { ...plan, choices: recipeChoicesOf(context) };
      return {
        revision: plan.revision,
        alternatives: orRefuse(() => findAlternatives(editing, slotId)),
        notes: context ? [] : [LIBRARY_ONLY_NOTE],
      };
    },

    edit: (
      key: PlanKey,
      asked: { revision: number; edit: PlanEdit; confirm: boolean; context: RecipeContext | null },
    ) =>
      revise(key, asked.revision, async (plan, trx) => {
        const { summary, warnings, ...edited } = attempt(plan, asked.edit, asked.context);
        if (warnings.length > 0 && !asked.confirm) {
          throw cannotBeMet(`${warnings.join(' ')} Confirm the change to keep it.`, {
            code: 'needs_confirmation',
            warnings,
          });
        }
        await pushUndoStep(trx, plan, summary);
        return carryOver(edited, plan.metadata);
      }),

    undo: (key: PlanKey, revision: number) =>
      revise(key, revision, async (plan, trx) => {
        const step = await popUndoStep(trx, plan);
        if (!step) throw cannotBeMet('There is nothing to undo.', { code: 'nothing_to_change' });
        return carryOver(
          orRefuse(() => restorePlan(plan, step.basis)),
          step.metadata,
        );
      }),

    /** Needs no revision, since it changes no meal and so can overwrite nobody's edit. */
    reprice: (key: PlanKey) =>
      revise(key, undefined, async ({ basis, metadata }, trx) => {
        const supplies = await findSupplies(trx, key.userId);
        if (isDeepStrictEqual({ ...basis, ...supplies }, basis)) return undefined;
        return carryOver(repricePlan(basis, supplies), metadata);
      }),

    /** Returns the new plan's id. */
    async reuse(key: PlanKey, startDate: string) {
      const { userId } = key;
      const [plan, supplies] = await Promise.all([read(key), findSupplies(db, userId)]);
      return db.transaction(async (trx) => {
        await lockUntilCommit(trx, `reuses of ${userId}`);
        const lastHour = await measureLastHour(trx, userId);
        if (lastHour.plans >= config.PLANS_PER_HOUR) {
          throw tooMany(
            `You have reached the limit of ${config.PLANS_PER_HOUR} plans an hour.`,
            lastHour.secondsUntilOneExpires,
          );
        }
        const { basis, content } = orRefuse(() => reusePlan(plan, startDate, supplies));
        return insertPlan(trx, userId, { request: basis.request, basis, content }, plan.name);
      });
    },

    async regenerate(key: PlanKey, revision: number, context: RecipeContext | null) {
      const { userId, planId } = key;
      const plan = await read(key, revision);
      const date = todayIn(plan.basis.request.timeZone);
      const { request, keep } = orRefuse(() => regenerationOf(plan, date));
      const seed = nextSeed(plan);
      const id = await generations.start(userId, { ...request, seed }, context, undefined, {
        planId,
        revision,
        keep,
      });
      // Waits even when the caller has left, since open lists need to hear of the change.
      const outcome = await generations.follow(userId, id, AbortSignal.timeout(GENERATION_WAIT_MS));
      if (!outcome) {
        throw unavailable(
          'This is taking longer than it should. The new meals will appear when they are ready, unless you edit the plan first.',
        );
      }
      if (outcome.state === 'failed') throw new HttpError(outcome.status, outcome.error);
      planChanges.publish(String(planId), null);
    },
  };
}
