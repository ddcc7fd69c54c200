import {
  ANNUAL_SAVINGS_PERCENT,
  type SubscriptionPlan,
} from '@larder/contracts/subscription-plans';
import { clsx } from 'clsx';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '../../components/ui/badge.tsx';
import { Plate } from '../../components/ui/picture.tsx';
import { formatDollars } from '../../lib/format.ts';

export function PlanOffer({ plan, action }: { plan: SubscriptionPlan; action: ReactNode }) {
  const isAnnual = plan.tier === 'annual';
  return (
    <section
      aria-label={`${plan.name} plan`}
      className={clsx('card rounded-[2rem] p-6 sm:p-9', isAnnual && 'border-primary shadow-raised')}
    >
      <div className="flex items-start justify-between gap-3">
        <div>
          <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
            <h2 className="text-3xl">{plan.name}</h2>
            {isAnnual && <Badge variant="tag">Save about {ANNUAL_SAVINGS_PERCENT}%</Badge>}
          </div>
          <p className="mt-1 text-muted-foreground">{plan.description}</p>
        </div>
        <Plate name={isAnnual ? 'basket' : 'salad'} className="size-16" />
      </div>
      <p className="mt-6 text-muted-foreground">
        <span className="font-display text-5xl text-foreground">{formatDollars(plan.price)}</span>{' '}
        per {plan.interval}
      </p>
      <p className="mt-2 mb-6 text-sm text-muted-foreground">
        {isAnnual ? `About ${formatDollars(plan.price / 12)} per month` : 'For the whole household'}
      </p>
      {action}
      <ul className="mt-7 space-y-3">
        {plan.features.map((feature) => (
          <li key={feature} className="flex gap-3">
            <Check aria-hidden className="mt-0.5 size-5 shrink-0 text-primary" />
            {feature}
          </li>
        ))}
      </ul>
    </section>
  );
}
