import { Link } from 'react-router-dom';
import { PageHeading } from '../../components/ui/page-heading.tsx';
import { Plate } from '../../components/ui/picture.tsx';
import { ClosingCall } from './closing-call.tsx';

const STEPS = [
  {
    picture: 'plate',
    title: 'Set the table',
    text: 'Say how many people, which meals and how much to spend. Add any diets, allergies and goals. Larder remembers them for next time.',
  },
  {
    picture: 'calendar',
    title: 'Get your plan',
    text: 'Larder sets aside every recipe you can’t eat, then searches the rest for a varied, balanced mix whose ingredients fit your budget.',
  },
  {
    picture: 'cart',
    title: 'Shop once a week',
    text: 'Swap anything you don’t feel like, then take the list to the store. It says what to freeze, and the plan says when to thaw it.',
  },
  {
    picture: 'pot',
    title: 'Cook and enjoy',
    text: 'Open today’s recipe, already scaled to your household. Mark the ones you love and they’ll come back more often.',
  },
] as const;

const CHECKS = {
  'Every recipe is a list of known ingredients':
    'Each ingredient has nutrients, allergens, package sizes, a shelf life and a price. A recipe’s figures are the sum of its parts.',
  'Every plan is checked a second time':
    'A separate check adds everything up again before you see it. If your rules can’t all be kept, Larder names the conflict and offers the changes that it found to work.',
  'AI may write, but it never counts':
    'Where a language model is switched on, it can write new recipes from ingredients you can eat. They face the same checks. No number and no allergy claim comes from a model.',
};

export default function HowItWorksPage() {
  return (
    <>
      <div className="page sm:py-20">
        <PageHeading
          eyebrow="How it works"
          title="Four steps from “what’s for dinner?” to dinner"
          className="mb-14"
        />
        <ol className="grid gap-x-10 gap-y-10 sm:grid-cols-2 lg:grid-cols-4">
          {STEPS.map(({ picture, title, text }, index) => (
            <li key={title} className="highlight group">
              <div className="flex items-center gap-4">
                <Plate name={picture} className="sm:size-28" />
                <span className="flex-1 border-t border-dashed border-input group-last:hidden max-lg:hidden" />
              </div>
              <p className="eyebrow sm:mt-5">Step {index + 1}</p>
              <h2 className="mt-1 text-2xl">{title}</h2>
              <p className="mt-2 text-muted-foreground">{text}</p>
            </li>
          ))}
        </ol>
      </div>
      <section className="mt-8 mb-16 bg-muted py-16 sm:mb-24 sm:py-24">
        <div className="gutter grid gap-10 lg:grid-cols-[1fr_2fr] lg:gap-16">
          <div>
            <h2 className="section-title">Where the numbers come from</h2>
            <Link to="/faqs" className="link mt-5 inline-block">
              More questions, answered
            </Link>
          </div>
          <dl className="space-y-8 text-pretty">
            {Object.entries(CHECKS).map(([name, text]) => (
              <div key={name}>
                <dt className="font-display text-xl">{name}</dt>
                <dd className="mt-1.5 max-w-2xl text-muted-foreground">{text}</dd>
              </div>
            ))}
          </dl>
        </div>
      </section>
      <ClosingCall />
    </>
  );
}
