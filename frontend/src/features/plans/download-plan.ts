import type { Plan } from '@larder/contracts';
import { downloadUrl } from '../../lib/download.ts';
import { startDateOf } from '../../lib/plan.ts';

export function downloadPlan(plan: Plan, format: 'txt' | 'ics' | 'csv') {
  const fileName = `${format === 'csv' ? 'grocery-list' : 'meal-plan'}-${startDateOf(plan)}.${format}`;
  void downloadUrl(`/api/meal-plans/${plan.id}/export.${format}`, fileName);
}
