import { PLANS_PER_PAGE, type Plan, type PlanContent, type PlanSummary } from '@larder/contracts';
import { findAllergyConflicts } from '@larder/planning';
import { notFound, type Broadcast } from '@larder/service-kit';
import type { Knex } from 'knex';
import { LRUCache } from 'lru-cache';
import { hasNewAllergies } from '../household/food-tags.ts';
import {
  findContentText,
  findHeaders,
  findHeadersBefore,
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

export function createPlanService(db: Knex, planChanges: Broadcast<null>) {
  // A revision's content never changes, so this cache is never stale.
  const contents = new LRUCache<string, Buffer>({
    maxSize: CONTENT_CACHE_BYTES,
    sizeCalculation: (bytes) => bytes.length,
  });

  async function requireContent(userId: number, { id, revision }: PlanHeader) {
    const cached = contents.get(`${id} ${revision}`);
    if (cached) return { revision, bytes: cached };
    const row = await findContentText(db, userId, id);
    if (!row) throw noSuchPlan();
    const bytes = Buffer.from(row.text);
    contents.set(`${id} ${row.revision}`, bytes);
    return { revision: row.revision, bytes };
  }

  async function allergyConflicts(userId: number, header: PlanHeader) {
    if (!header.preferences || !hasNewAllergies(header.preferences, header.request)) return [];
    const { bytes } = await requireContent(userId, header);
    return findAllergyConflicts(JSON.parse(bytes.toString()) as PlanContent, header.preferences);
  }

  async function summarise(userId: number, header: PlanHeader): Promise<PlanSummary> {
    const { startDate, totalCost, highlights } = header.outline;
    const { peopleCount, budget } = header.request;
    const conflictsWithAllergies = (await allergyConflicts(userId, header)).length > 0;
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
  async function toJson(userId: number, header: PlanHeader) {
    const { revision, bytes } = await requireContent(userId, header);
    const rest: Omit<Plan, keyof PlanContent> = {
      ...describe(header),
      revision,
      lastEdit: header.lastEdit,
      request: header.request,
      allergyConflicts: await allergyConflicts(userId, header),
    };
    return Buffer.concat([Buffer.from(`${JSON.stringify(rest).slice(0, -1)},`), bytes.subarray(1)]);
  }

  const toPlan = async (userId: number, header: PlanHeader) =>
    JSON.parse((await toJson(userId, header)).toString()) as Plan;

  async function requireHeader(userId: number, id: number) {
    const [header] = await findHeaders(db, userId, [id]);
    if (!header) throw noSuchPlan();
    return header;
  }

  async function headersInOrder(userId: number, ids: number[]) {
    const found = await findHeaders(db, userId, ids);
    return found.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
  }

  return {
    requirePlanJson: async (userId: number, id: number) =>
      toJson(userId, await requireHeader(userId, id)),
    requirePlan: async (userId: number, id: number) =>
      toPlan(userId, await requireHeader(userId, id)),

    findPlans: async (userId: number, ids: number[]) =>
      Promise.all((await headersInOrder(userId, ids)).map((header) => toPlan(userId, header))),
    findSummaries: async (userId: number, ids: number[]) =>
      Promise.all((await headersInOrder(userId, ids)).map((header) => summarise(userId, header))),

    async history(userId: number, beforeId?: number) {
      const found = await findHeadersBefore(db, userId, beforeId, PLANS_PER_PAGE + 1);
      const page = found.slice(0, PLANS_PER_PAGE);
      return {
        plans: await Promise.all(page.map((header) => summarise(userId, header))),
        nextBefore: found.length > page.length ? (page.at(-1)?.id ?? null) : null,
      };
    },

    async label(userId: number, id: number, label: { name?: string; description?: string }) {
      await labelPlan(db, userId, id, label);
      return summarise(userId, await requireHeader(userId, id));
    },

    async setDeleted(userId: number, id: number, deleted: boolean) {
      if (!(await setDeleted(db, userId, id, deleted))) throw noSuchPlan();
      planChanges.publish(String(id), null);
      return { ok: true as const };
    },
  };
}
