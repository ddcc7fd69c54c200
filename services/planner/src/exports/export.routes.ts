import { routes, type Plan, type ShoppingList } from '@larder/contracts';
import { handle } from '@larder/service-kit';
import type { ListService } from '../lists/list.service.ts';
import type { PlanService } from '../plans/plan.service.ts';
import { listAsTable } from './list-table.ts';
import { planAsCalendar } from './plan-calendar.ts';
import { planAsText } from './plan-text.ts';

type ExportRoute = (typeof routes)['exportPlanText' | 'exportPlanCalendar' | 'exportPlanTable'];

export function exportHandlers(plans: PlanService, lists: ListService, publicUrl: string) {
  const download = (
    route: ExportRoute,
    fileName: (date: string) => string,
    write: (plan: Plan, list: ShoppingList) => string,
  ) =>
    handle(route, async ({ caller: { userId }, params: { id }, res }) => {
      const [plan, list] = await Promise.all([
        plans.requirePlan(userId, id),
        lists.requireList({ userId, planId: id }),
      ]);
      // The plan's first day is already in the household's own time zone.
      res.attachment(fileName(plan.days[0]?.date ?? ''));
      // An edit may fall between the two reads, and the list must be that of these meals.
      return write(plan, { ...list, items: plan.groceryList });
    });

  return [
    download(routes.exportPlanText, (date) => `meal-plan-${date}.txt`, planAsText),
    download(
      routes.exportPlanCalendar,
      (date) => `meal-plan-${date}.ics`,
      (plan, list) => planAsCalendar(plan, list, publicUrl),
    ),
    download(
      routes.exportPlanTable,
      (date) => `grocery-list-${date}.csv`,
      (_plan, list) => listAsTable(list),
    ),
  ];
}
