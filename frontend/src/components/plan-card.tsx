import type { PlanSummary } from '@larder/contracts';
import { TriangleAlert } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { formatDateRange } from '../lib/calendar.ts';
import { countOf, formatDollars } from '../lib/format.ts';
import { tagLabel } from '../lib/plan.ts';
import { FoodPicture } from './food-picture.tsx';
import { Badge } from './ui/badge.tsx';
import { ButtonLink } from './ui/button.tsx';

const SHOWN_TAGS = 3;
const SHOWN_DISHES = 3;

export function PlanCardGrid({ children }: { children: ReactNode }) {
  return <ul className="grid gap-4 sm:grid-cols-2 lg:grid-cols-3 lg:gap-6">{children}</ul>;
}

interface PlanCardProps {
  plan: PlanSummary;
  to: string;
  actions?: ReactNode;
}

export function PlanCard({ plan, to, actions }: PlanCardProps) {
  const titleId = useId();
  const dishes = plan.highlights.slice(0, SHOWN_DISHES);
  const isOverBudget = plan.totalCost > plan.budget;
  return (
    <li className="card flex flex-col">
      <div className="flex items-start justify-between gap-3">
        <div className="flex -space-x-3">
          {dishes.map((dish, index) => (
            <FoodPicture key={index} name={dish} className="ring-3 ring-surface" />
          ))}
        </div>
        <p className="text-right text-xs text-muted-foreground">
          <span className="block font-display text-xl text-foreground">
            {formatDollars(plan.totalCost)}
          </span>
          <span className={isOverBudget ? 'font-semibold text-destructive' : undefined}>
            {isOverBudget
              ? `${formatDollars(plan.totalCost - plan.budget)} over budget`
              : `of ${formatDollars(plan.budget)}`}
          </span>
        </p>
      </div>
      <p className="eyebrow mt-4">
        {formatDateRange(plan.startDate, plan.dayCount)} · {countOf(plan.dayCount, 'day')} ·{' '}
        {countOf(plan.peopleCount, 'person', 'people')}
      </p>
      <h3 id={titleId} className="mt-1.5 line-clamp-3 text-lg/snug">
        {plan.name}
      </h3>
      <p className="mt-1.5 line-clamp-2 text-sm text-muted-foreground">{dishes.join(' · ')}</p>
      <div className="mt-3 flex flex-wrap gap-1.5 empty:hidden">
        {plan.conflictsWithAllergies && (
          <Badge variant="destructive">
            <TriangleAlert aria-hidden /> Conflicts with your allergies
          </Badge>
        )}
        {plan.tags.slice(0, SHOWN_TAGS).map((tag) => (
          <Badge key={tag} variant="tag">
            {tagLabel(tag)}
          </Badge>
        ))}
        {plan.tags.length > SHOWN_TAGS && (
          <Badge variant="outline">+{plan.tags.length - SHOWN_TAGS} more</Badge>
        )}
      </div>
      <div className="mt-auto flex items-center gap-2 pt-5">
        <ButtonLink to={to} variant="secondary" className="mr-auto" aria-describedby={titleId}>
          View Plan
        </ButtonLink>
        {actions}
      </div>
    </li>
  );
}
