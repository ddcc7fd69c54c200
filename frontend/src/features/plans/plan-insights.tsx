import type { Plan } from '@larder/contracts';
import { ChartColumn, ChevronDown } from 'lucide-react';
import { lazy, useState } from 'react';
import { LazyPanel } from './lazy-panel.tsx';

const PlanCharts = lazy(() => import('./charts/plan-charts.tsx'));

export function PlanInsights({ plan }: { plan: Plan }) {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <section className="card p-0">
      <h3 className="font-sans tracking-normal">
        <button
          type="button"
          aria-expanded={isOpen}
          className="flex w-full items-center gap-3 rounded-card px-5 py-4 text-left font-semibold aria-expanded:*:last:rotate-180 sm:px-6"
          onClick={() => setIsOpen(!isOpen)}
        >
          <ChartColumn aria-hidden className="size-5 shrink-0 text-primary" />
          Nutrition and spending charts
          <ChevronDown aria-hidden className="ml-auto size-5 shrink-0" />
        </button>
      </h3>
      {isOpen && (
        <div className="px-5 pt-2 pb-6 sm:px-6">
          <LazyPanel>
            <PlanCharts plan={plan} />
          </LazyPanel>
        </div>
      )}
    </section>
  );
}
