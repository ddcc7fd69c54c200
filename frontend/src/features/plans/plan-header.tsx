import type { Plan } from '@larder/contracts';
import { planTitle } from '@larder/contracts/plan-options';
import { BookOpen, Sparkles } from 'lucide-react';
import { Badge } from '../../components/ui/badge.tsx';
import { Meter } from '../../components/ui/meter.tsx';
import { formatDateRange } from '../../lib/calendar.ts';
import { countOf, formatDollars } from '../../lib/format.ts';
import { mealsOf, startDateOf, tagLabel } from '../../lib/plan.ts';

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

function Cost({ plan: { totalCost, dayCount, metadata } }: { plan: Plan }) {
  const { budget, peopleCount } = metadata.requestData;
  const isOver = metadata.overBudgetBy > 0;
  const balance = isOver
    ? `${formatDollars(metadata.overBudgetBy)} over`
    : `${formatDollars(budget - totalCost)} under`;
  return (
    <div className="rounded-2xl bg-muted px-4 py-3 @xl:w-72 @xl:shrink-0">
      <p className="flex flex-wrap items-baseline gap-x-2 text-sm text-muted-foreground">
        <span className="font-display text-3xl text-foreground">{formatDollars(totalCost)}</span> at
        the checkout
      </p>
      <Meter
        hideLabel
        className="my-2"
        label="Cost against the budget"
        value={totalCost}
        max={budget}
        valueText={`${formatDollars(totalCost)} of ${formatDollars(budget)}`}
        tone={isOver ? 'destructive' : 'primary'}
      />
      <p className="text-sm text-muted-foreground">
        <b className={isOver ? 'font-semibold text-destructive' : 'font-semibold text-success'}>
          {balance}
        </b>{' '}
        your {formatDollars(budget)} budget
        <span className="block">
          {formatDollars(totalCost / peopleCount / dayCount)} per person per day
        </span>
      </p>
    </div>
  );
}

export function PlanHeader({ plan }: { plan: Plan }) {
  const kind = planTitle(plan.dayCount);
  return (
    <div className="flex flex-col justify-between gap-4 @xl:flex-row @xl:items-start @xl:gap-6">
      <div className="min-w-0">
        <p className="eyebrow text-accent">
          {plan.name !== kind && `${kind} · `}
          {formatDateRange(startDateOf(plan), plan.dayCount)} ·{' '}
          {countOf(plan.request.peopleCount, 'person', 'people')}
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
      <Cost plan={plan} />
    </div>
  );
}
