import {
  PLANS_PER_PAGE,
  type Plan,
  type PlanContent,
  type PlanRequest,
  type PlanSummary,
} from '@larder/contracts';
import { findAllergyConflicts } from '@larder/planning';
import { notFound, type Broadcast } from '@larder/service-kit';
import type { Knex } from 'knex';
import { LRUCache } from 'lru-cache';
import { hasNewAllergies } from '../household/food-tags.ts';
import {
  findHeaders,
  findHeadersBefore,
  findWithContent,
  labelPlan,
  setDeleted,
  type PlanHeader,
} from './plan.store.ts';

const CONTENT_CACHE_BYTES = 16 * 1024 * 1024;

export const noSuchPlan = () => notFound('There is no such meal plan.');

export type PlanService = ReturnType<typeof createPlanService>;

const describe = ({ id, name, description, request, outline, createdAt }: PlanHeader) => ({
  id,
  name,
  description,
  dayCount: outline.dayCount,
  tags: request.dietaryRestrictions,
  createdAt: createdAt.toISOString(),
});

/** A header and the stored content of the same revision. */
interface WholePlan {
  header: PlanHeader;
  content: Buffer;
}

const mayConflict = (header: PlanHeader): header is PlanHeader & { preferences: PlanRequest } =>
  header.preferences !== null && hasNewAllergies(header.preferences, header.request);

const allergyConflictsOf = ({ header, content }: WholePlan) =>
  mayConflict(header)
    ? findAllergyConflicts(JSON.parse(content.toString()) as PlanContent, header.preferences)
    : [];

function summarise(header: PlanHeader, conflictsWithAllergies: boolean): PlanSummary {
  const { startDate, totalCost, highlights } = header.outline;
  const { peopleCount, budget } = header.request;
  return {
    ...describe(header),
    startDate,
    totalCost,
    highlights,
    peopleCount,
    budget,
    conflictsWithAllergies,
  };
}

/** The stored content is most of a plan, and goes out as the bytes that it was stored as. */
function toJson(plan: WholePlan) {
  const { header, content } = plan;
  const rest: Omit<Plan, keyof PlanContent> = {
    ...describe(header),
    revision: header.revision,
    lastEdit: header.lastEdit,
    request: header.request,
    allergyConflicts: allergyConflictsOf(plan),
  };
  return Buffer.concat([Buffer.from(`${JSON.stringify(rest).slice(0, -1)},`), content.subarray(1)]);
}

const toPlan = (plan: WholePlan) => JSON.parse(toJson(plan).toString()) as Plan;

export function createPlanService(db: Knex, planChanges: Broadcast<null>) {
  // A revision's content never changes, so this cache is never stale.
  const contents = new LRUCache<string, Buffer>({
    maxSize: CONTENT_CACHE_BYTES,
    sizeCalculation: (bytes) => bytes.length,
  });

  /** Nothing, when the plan was deleted after its header was read. */
  async function complete(userId: number, known: PlanHeader): Promise<WholePlan | undefined> {
    const cached = contents.get(`${known.id} ${known.revision}`);
    if (cached) return { header: known, content: cached };
    const row = await findWithContent(db, userId, known.id);
    if (!row) return undefined;
    const content = Buffer.from(row.content);
    contents.set(`${row.id} ${row.revision}`, content);
    return { header: row, content };
  }

  async function requireWhole(userId: number, id: number) {
    const [header] = await findHeaders(db, userId, [id]);
    const plan = header && (await complete(userId, header));
    if (!plan) throw noSuchPlan();
    return plan;
  }

  async function summariesOf(userId: number, headers: PlanHeader[]) {
    const summaries = await Promise.all(
      headers.map(async (header) => {
        if (!mayConflict(header)) return summarise(header, false);
        const plan = await complete(userId, header);
        return plan && summarise(plan.header, allergyConflictsOf(plan).length > 0);
      }),
    );
    return summaries.filter((summary) => summary !== undefined);
  }

  async function headersInOrder(userId: number, ids: number[]) {
    const found = await findHeaders(db, userId, ids);
    return found.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
  }

  const findSummaries = async (userId: number, ids: number[]) =>
    summariesOf(userId, await headersInOrder(userId, ids));

  return {
    findSummaries,
    requirePlanJson: async (userId: number, id: number) => toJson(await requireWhole(userId, id)),
    requirePlan: async (userId: number, id: number) => toPlan(await requireWhole(userId, id)),

    async findPlans(userId: number, ids: number[]) {
      const headers = await headersInOrder(userId, ids);
      const plans = await Promise.all(headers.map((header) => complete(userId, header)));
      return plans.filter((plan) => plan !== undefined).map(toPlan);
    },

    async history(userId: number, beforeId?: number) {
      const found = await findHeadersBefore(db, userId, beforeId, PLANS_PER_PAGE + 1);
      const page = found.slice(0, PLANS_PER_PAGE);
      return {
        plans: await summariesOf(userId, page),
        nextBefore: found.length > page.length ? (page.at(-1)?.id ?? null) : null,
      };
    },

    async label(userId: number, id: number, label: { name?: string; description?: string }) {
      await labelPlan(db, userId, id, label);
      const [summary] = await findSummaries(userId, [id]);
      if (!summary) throw noSuchPlan();
      return summary;
    },

    async setDeleted(userId: number, id: number, deleted: boolean) {
      if (!(await setDeleted(db, userId, id, deleted))) throw noSuchPlan();
      planChanges.publish(String(id), null);
    },
  };
}
