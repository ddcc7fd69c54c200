import { TRIAL_DAYS } from '@larder/contracts/subscription-plans';
import { Link, Navigate } from 'react-router-dom';
import { ButtonLink } from '../../components/ui/button.tsx';
import { Plate } from '../../components/ui/picture.tsx';
import { useCurrentUser } from '../../lib/session.ts';
import { ClosingCall } from './closing-call.tsx';
import { LarderShelves } from './larder-shelves.tsx';
import { PriceCard } from './price-card.tsx';
import { SampleWeek } from './sample-week.tsx';

const PROMISES = [
  {
    picture: 'receipt',
    title: 'A budget for the checkout',
    text: 'You buy the whole bag of rice, so that’s what we count. Meals share ingredients, so less is left over.',
  },
  {
    picture: 'peanuts',
    title: 'Allergies, down to the sauce',
    text: 'Soy sauce holds wheat and pesto holds nuts. Every ingredient is checked against what you can’t eat.',
  },
  {
    picture: 'salad',
    title: 'Nutrition that’s computed',
    text: 'Calories and sodium are added up from USDA data, using the same amounts you measure in the kitchen.',
  },
  {
    picture: 'cart',
    title: 'A list made for the store',
    text: 'Sorted by section, shared with whoever is shopping, and still there when the signal isn’t.',
  },
] as const;

export default function LandingPage() {
  const { user } = useCurrentUser();
  if (user) return <Navigate to="/dashboard" replace />;

  return (
    <>
      <section className="gutter grid items-center gap-12 pt-12 pb-16 lg:grid-cols-[1.25fr_1fr] lg:py-20">
        <div>
          <p className="eyebrow mb-5 text-accent">Meal planning for households</p>
          <h1 className="text-[2.5rem]/[1.06] tracking-[-0.03em] sm:text-6xl/[1.04] xl:text-7xl/[1.04]">
            A week of good food that <span className="whitespace-nowrap text-accent">adds up.</span>
          </h1>
          <p className="mt-6 max-w-xl text-lg text-pretty text-muted-foreground sm:text-xl">
            Tell Larder who’s eating and what you can spend. Get every meal, every recipe and one
            grocery list, with the cost and nutrition worked out from the ingredients.
          </p>
          <div className="mt-8 flex flex-wrap gap-3 max-sm:*:grow">
            <ButtonLink to="/pricing" size="lg">
              Start Free Trial
            </ButtonLink>
            <ButtonLink to="/login" size="lg" variant="outline">
              Sign In
            </ButtonLink>
          </div>
          <p className="mt-4 text-sm text-muted-foreground">
            Free for {TRIAL_DAYS} days. Card required. Cancel any time.
          </p>
        </div>
        <LarderShelves />
      </section>
      <SampleWeek />
      <section className="gutter grid gap-10 py-16 sm:py-24 lg:grid-cols-[1fr_2fr] lg:gap-16">
        <div>
          <p className="eyebrow mb-3 text-accent">Features</p>
          <h2 className="section-title">
            You cook. <span className="block">We’ll do the math.</span>
          </h2>
          <Link to="/features" className="link mt-5 inline-block">
            Everything Larder does
          </Link>
        </div>
        <ul className="grid gap-x-12 gap-y-10 sm:grid-cols-2">
          {PROMISES.map(({ picture, title, text }) => (
            <li key={title} className="highlight">
              <Plate name={picture} className="sm:size-20" />
              <h3 className="text-xl sm:mt-3 sm:text-2xl">{title}</h3>
              <p className="mt-2 text-muted-foreground">{text}</p>
            </li>
          ))}
        </ul>
      </section>
      <PriceCard />
      <ClosingCall />
    </>
  );
}
