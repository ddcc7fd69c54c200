import {
  ANNUAL_SAVINGS_PERCENT,
  SUBSCRIPTION_PLANS,
  TRIAL_DAYS,
} from '@larder/contracts/subscription-plans';
import { Check } from 'lucide-react';
import { ButtonLink } from '../../components/ui/button.tsx';
import { formatDollars } from '../../lib/format.ts';

const [monthly, annual] = SUBSCRIPTION_PLANS;

export function PriceCard() {
  return (
    <section className="gutter pb-16 sm:pb-24">
      <div className="card grid items-center gap-10 rounded-[2rem] p-6 sm:p-14 md:grid-cols-2">
        <div>
          <h2 className="eyebrow text-accent">One price for the household</h2>
          <p className="mt-3 text-muted-foreground">
            <span className="font-display text-6xl text-foreground">
              {formatDollars(monthly.price)}
            </span>{' '}
            a month
          </p>
          <p className="mt-3 text-muted-foreground">
            Or {formatDollars(annual.price)} a year, which saves about {ANNUAL_SAVINGS_PERCENT}%.
          </p>
          <ButtonLink to="/pricing" size="lg" className="mt-7">
            Try {TRIAL_DAYS} Days Free
          </ButtonLink>
        </div>
        <ul className="divide-y">
          {monthly.features.map((feature) => (
            <li key={feature} className="flex gap-3 py-3.5">
              <Check aria-hidden className="mt-0.5 size-5 shrink-0 text-primary" />
              {feature}
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}
