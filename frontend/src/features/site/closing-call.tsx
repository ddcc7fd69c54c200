import { TRIAL_DAYS } from '@larder/contracts/subscription-plans';
import { Link } from 'react-router-dom';
import { ButtonLink } from '../../components/ui/button.tsx';
import { Picture } from '../../components/ui/picture.tsx';
import { useCurrentUser } from '../../lib/session.ts';

const DISHES = ['salad', 'taco', 'pasta', 'curry', 'pancakes'] as const;

export function ClosingCall() {
  if (useCurrentUser().user) return null;
  return (
    <section className="gutter pb-16 sm:pb-24">
      <div className="on-forest rounded-[2rem] px-5 py-14 text-center sm:py-20">
        <div className="mb-6 flex justify-center gap-2 sm:gap-4">
          {DISHES.map((name) => (
            <Picture key={name} name={name} className="size-10 sm:size-16" />
          ))}
        </div>
        <h2 className="section-title">Know what’s for dinner, all week.</h2>
        <div className="mx-auto mt-8 flex w-fit flex-wrap gap-3 *:grow">
          <ButtonLink to="/register" size="lg">
            Create Your Account
          </ButtonLink>
          <ButtonLink to="/pricing" size="lg" variant="outline">
            See Pricing
          </ButtonLink>
        </div>
        <p className="mt-6 text-sm text-balance text-muted-foreground">
          Free for {TRIAL_DAYS} days, card required. Read our{' '}
          <Link to="/terms" className="link">
            terms
          </Link>{' '}
          and{' '}
          <Link to="/privacy" className="link">
            privacy policy
          </Link>
          .
        </p>
      </div>
    </section>
  );
}
