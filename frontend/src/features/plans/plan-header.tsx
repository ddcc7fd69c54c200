import type { Plan } from '@larder/contracts';
import { planTitle } from '@larder/contracts/plan-options';
import { BookOpen, Sparkles } from 'lucide-react';
import { Badge } from '../../components/ui/badge.tsx';
import { countOf } from '../../lib/format.ts';
import { datesAndPeople, mealsOf, tagLabel } from '../../lib/plan.ts';
import { PlanCost } from './plan-cost.tsx';

const LIBRARY_REASONS = {
  missing_api_key: 'API key needed',
  api_error: 'API error',
  limit_reached: 'AI limit reached',
  not_selected: 'best fit',
};

function SourceBadge({ plan: { days, metadata } }: { plan: Plan }) {
  const meals = days.flatMap(mealsOf);
  const written = meals.filter(({ origin }) => origin === 'ai').length;
  return written > 0 ? (
    <Badge variant="info">
      <Sparkles aria-hidden /> {written} of {countOf(meals.length, 'meal')} written by AI
    </Badge>
  ) : (
    <Badge variant="secondary">
      <BookOpen aria-hidden /> Recipe library
      {metadata.reason && ` (${LIBRARY_REASONS[metadata.reason]})`}
    </Badge>
  );
}

export function PlanHeader({ plan }: { plan: Plan }) {
  const kind = planTitle(plan.dayCount);
  return (
    <div className="flex flex-col justify-between gap-4 @xl:flex-row @xl:items-start @xl:gap-6">
      <div className="min-w-0">
        <p className="eyebrow text-accent">
          {plan.name !== kind && `${kind} · `}
          {datesAndPeople(plan)}
        </p>
        <h2 className="mt-1.5 text-2xl/tight sm:text-3xl/tight">{plan.name}</h2>
        <p className="mt-1.5 text-sm text-muted-foreground">{plan.description}</p>
        <div className="mt-3 flex flex-wrap gap-1.5">
          <SourceBadge plan={plan} />
          {plan.tags.map((tag) => (
            <Badge key={tag} variant="tag">
              {tagLabel(tag)}
            </Badge>
          ))}
        </div>
      </div>
      <PlanCost plan={plan} />
    </div>
  );
}
