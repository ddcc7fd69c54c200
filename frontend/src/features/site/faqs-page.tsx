import {
  ANNUAL_SAVINGS_PERCENT,
  SUBSCRIPTION_PLANS,
  TRIAL_DAYS,
} from '@larder/contracts/subscription-plans';
import { Plus } from 'lucide-react';
import { Link } from 'react-router-dom';
import { PageHeading } from '../../components/ui/page-heading.tsx';
import { formatDollars } from '../../lib/format.ts';
import { ClosingCall } from './closing-call.tsx';

const [monthly, annual] = SUBSCRIPTION_PLANS;

const TOPICS = {
  'Food and health': {
    'Can I rely on Larder with a food allergy?':
      'Larder leaves out every ingredient, derivative and compound food that it knows to match your allergies, and shows what it took each one to mean. It can’t see the brand you pick or how it was made, so always read the label.',
    'How accurate is the nutrition?':
      'It’s added up from USDA reference values for the amounts in the recipe. With a calorie goal, each day is within 5% of it (10% for a day of one meal, 25% for a snack alone). Real foods vary from the reference, so treat it as a good estimate.',
    'Does it plan for children?':
      'Each person counts as one adult portion. Calorie goals and keto aren’t meant for children or for pregnancy.',
    'Are the recipes written by AI?':
      'Yes. The recipe library was written by a language model, and where one is switched on it can write new recipes for your plan. Each meal says where it came from. Nutrition, cost and allergens never come from a model: they’re computed from the ingredients. The recipes haven’t been through a test kitchen.',
  },
  'Budget and shopping': {
    'Will my store charge exactly what the plan says?':
      'Not to the cent. Prices are U.S. national estimates, each with a source and a date, and they leave out tax and delivery. You can correct any price to match your store.',
    'What if my budget is too small?':
      'Larder never goes below your calorie range or drops an allergy to save money. You get the cheapest plan it found, the amount it’s over, and changes you can apply with one click.',
    'Can I order the groceries?':
      'Where ordering is switched on, “Shop on Instacart” sends your unticked items there. Instacart has its own prices and doesn’t know your allergies, so check each product. You can always copy the list as text.',
    'Do I have to plan every meal?':
      'No. Choose the meals and the days you want. The plan shows how many calories are left for the rest.',
  },
  'Your subscription': {
    'What does it cost?': `${formatDollars(monthly.price)} a month, or ${formatDollars(annual.price)} a year, which saves about ${ANNUAL_SAVINGS_PERCENT}%. Both include everything.`,
    'How does the free trial work?': `Your first ${TRIAL_DAYS} days are free, and a card is required. We email you three days before the first charge. Cancel before the trial ends and you pay nothing.`,
    'How do I cancel?':
      'Select “Cancel Trial” or “Cancel Subscription” on your account page, at any time. You keep access until the period ends, and can resume until then. Partial periods aren’t refunded. Your plans are kept, and open again if you subscribe later.',
    'Can I take my data with me, or delete it?':
      'Yes. “Download My Data” and “Delete Account” are on your account page, and both work without a subscription.',
  },
};

export default function FaqsPage() {
  return (
    <>
      <div className="page-narrow pb-16 text-pretty sm:py-20">
        <PageHeading
          eyebrow="Support"
          title="Frequently asked questions"
          description={
            <>
              Can’t find yours? Try the{' '}
              <Link to="/help-center" className="link">
                Help Center
              </Link>
              .
            </>
          }
        />
        {Object.entries(TOPICS).map(([topic, questions]) => (
          <section key={topic} className="mt-12">
            <h2 className="border-b pb-3 text-2xl">{topic}</h2>
            {Object.entries(questions).map(([question, answer]) => (
              <details key={question} className="group border-b">
                <summary className="flex list-none items-center justify-between gap-4 py-4 text-lg font-medium [&::-webkit-details-marker]:hidden">
                  {question}
                  <Plus
                    aria-hidden
                    className="size-5 shrink-0 text-accent transition-transform group-open:rotate-45"
                  />
                </summary>
                <p className="pr-8 pb-5 text-muted-foreground">{answer}</p>
              </details>
            ))}
          </section>
        ))}
      </div>
      <ClosingCall />
    </>
  );
}
