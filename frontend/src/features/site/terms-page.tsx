import { SUBSCRIPTION_PLANS, TRIAL_DAYS } from '@larder/contracts/subscription-plans';
import { Link } from 'react-router-dom';
import { formatDollars } from '../../lib/format.ts';
import { Article } from './article.tsx';
import { OperatorDetails } from './operator-details.tsx';

const [monthly, annual] = SUBSCRIPTION_PLANS;

const SECTIONS = {
  'Acceptance of Terms': (
    <p>
      By creating an account or using Larder you agree to these terms and to our{' '}
      <Link to="/privacy">Privacy Policy</Link>. You must be at least 13 years old. If you don’t
      agree, please don’t use the service.
    </p>
  ),
  'Description of Service': (
    <>
      <p>
        Larder makes meal plans from your preferences, with recipes, nutrition, estimated costs and
        grocery lists. Recipes are written by language models, or by you, and we haven’t tested them
        in a kitchen. Nutrition, allergens and costs are computed from their ingredients.
      </p>
      <p>
        Larder doesn’t sell or deliver groceries. An order placed on Instacart is between you and
        Instacart. Where store search shows Google Maps content, your use of it is subject to the{' '}
        <a href="https://maps.google.com/help/terms_maps/">
          Google Maps Additional Terms of Service
        </a>{' '}
        and the <a href="https://policies.google.com/privacy">Google Privacy Policy</a>.
      </p>
    </>
  ),
  'Subscription and Payments': `A subscription costs ${formatDollars(monthly.price)} a month or ${formatDollars(annual.price)} a year, in U.S. dollars. It’s charged in advance through Stripe and renews automatically until you cancel. If you change plans, we show the price first. If a payment fails, paid features stop until it’s settled.`,
  'Free Trial': `Each account gets one free trial of ${TRIAL_DAYS / 7} weeks (${TRIAL_DAYS} days). A card is required. We email a reminder three days before the first charge, and the trial becomes a paid subscription unless you cancel before it ends.`,
  'Cancellation and Refunds':
    'You can cancel at any time on your account page. To be sure of avoiding the next charge, cancel at least 24 hours before the current period ends. You keep access until that period is over. We don’t refund partial periods. Deleting your account ends your subscription at once, with no refund for the rest of the period.',
  'User Conduct':
    'Keep your password to yourself, and share a grocery list’s link only with people you trust. Don’t use Larder to break the law, reach other people’s data, overload the service or resell it. We may suspend an account that does.',
  'Intellectual Property': (
    <p>
      You may cook, print and share your plans for personal use. Recipes that you add stay yours:
      you allow us to store and process them to provide the service, and you should add only what
      you have the right to use. Larder’s name, design and software belong to their owners, and{' '}
      <Link to="/help-center#credits">third-party material</Link> stays under its own license.
    </p>
  ),
  Disclaimer:
    'Larder is provided “as is”, without warranties of any kind, as far as the law allows. Prices are estimates and your store’s will differ. Nutrition is computed from reference values, and real foods vary. We don’t promise that the service will always be available or free of errors.',
  'Limitation of Liability':
    'As far as the law allows, we aren’t liable for indirect, incidental or consequential losses, and our total liability is limited to what you paid us in the 12 months before the claim. Nothing here limits a right that the law doesn’t allow us to limit.',
  'Health Disclaimer': (
    <>
      <p>
        Larder isn’t medical advice. Portions are for adults, and calorie goals and keto aren’t for
        children or pregnancy. Ask a clinician before going below 1,200 calories or 1,500 mg of
        sodium a day, or if you’re managing a medical condition.
      </p>
      <p>
        Allergy checks cover the ingredients in our catalog. They can’t account for a particular
        brand or for cross-contact. <strong>Always read the label</strong>, and cook and store food
        safely.
      </p>
    </>
  ),
  'Changes to These Terms':
    'We may update these terms. The date at the top shows the latest version, and using Larder after a change means that you accept it.',
  'Governing Law': 'These terms are governed by the laws of the United States.',
  Contact: (
    <>
      <p>
        Questions about these terms? <Link to="/contact">Send us a message</Link>.
      </p>
      <OperatorDetails />
    </>
  ),
};

export default function TermsPage() {
  return (
    <Article
      eyebrow="Legal"
      title="Terms of Service"
      description="Last updated May 1, 2025"
      sections={SECTIONS}
    />
  );
}
