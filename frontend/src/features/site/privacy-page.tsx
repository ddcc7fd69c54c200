import { Link } from 'react-router-dom';
import { useSite } from '../../lib/site.ts';
import { Article } from './article.tsx';
import { OperatorDetails } from './operator-details.tsx';

function ModelStatus() {
  const site = useSite();
  return (
    site &&
    (site.modelConfigured
      ? 'A model is switched on for this site.'
      : 'No model is switched on for this site, so nothing is sent.')
  );
}

const SECTIONS = {
  'Information We Collect': (
    <ul>
      <li>
        <strong>Personal information.</strong> Your username, email address, a hash of your
        password, two-step sign-in settings and subscription status. Also what you send through the
        contact and newsletter forms.
      </li>
      <li>
        <strong>Meal planning information.</strong> Your budget, household size, diets, allergies,
        dislikes, goals, wishes, time zone, pantry, prices, plans, lists, favorites and recipes.
      </li>
      <li>
        <strong>Usage information.</strong> The browser and system of each device you’re signed in
        on, your network address when you register, sign in, ask for an email or mistype a password,
        how much your plans used a language model, and technical records of requests, such as times
        and errors.
      </li>
    </ul>
  ),
  'How We Use It':
    'To make and keep your plans, sign you in, take payment, answer your messages, prevent abuse and keep the service running. We email you about your account and subscription. The newsletter comes only after you confirm your address, and you can leave it at any time.',
  'Cookies and Your Device':
    'One cookie keeps you signed in. Your browser also stores your theme and the app’s files. For offline use it keeps your username, email address and subscription status, your preferences (allergies included), the plans and lists that you opened lately, and list changes that aren’t sent yet. Logging out removes all but the theme and the app’s files. A device that opens a shared list keeps a copy of that list. There are no advertising or analytics trackers.',
  Sharing:
    'We don’t sell your personal data. We share it only with the services below, or when the law requires it. Anyone who has a link that you made for a grocery list can see and tick that list, with any items that you added, until you turn the link off or delete the plan.',
  'Third-Party Services': (
    <ul>
      <li>
        <strong>Stripe</strong> takes payments. It receives your email address, your Larder user ID
        and the subscription you choose. You enter your card on Stripe’s page, and we never see its
        number.
      </li>
      <li>
        <strong>A language model provider</strong>, such as OpenAI, may write recipes for your plan.
        It receives the ingredients it may use, including foods in your pantry, each meal’s cuisine
        and targets for nutrition, cost and time, and any wishes you typed. Your list of allergies
        isn’t sent, but the choice of ingredients reflects it, and the model is told when it has
        used a food that you exclude. Your username and email address aren’t sent. <ModelStatus />
      </li>
      <li>
        <strong>Instacart</strong> is used only where ordering is switched on. It receives a trip’s
        date and unticked items, your own included, when you select “Shop on Instacart”, and the ZIP
        code when you search for stores. We don’t send it your name or allergies.
      </li>
      <li>
        <strong>Google Maps</strong> receives the location of the ZIP code you search, where it’s
        switched on for store search, and a store’s address or the ZIP code when you open directions
        or a map. The <a href="https://policies.google.com/privacy">Google Privacy Policy</a>{' '}
        applies.
      </li>
      <li>
        <strong>Our email and hosting providers</strong> carry the messages we send and hold the
        service’s data.
      </li>
    </ul>
  ),
  Security:
    'Passwords are stored only as salted hashes. You can turn on two-step sign-in and sign out your other devices. Passwords and allergies are kept out of our logs. No system is perfectly secure, so please use a password that you use nowhere else.',
  'Your Privacy Rights': (
    <p>
      On your <Link to="/account">account page</Link> you can correct your details, download your
      data, or delete your account and everything in it. None of this needs a subscription. We keep
      your data until you delete it, even after a subscription ends. A deleted plan is kept for 30
      days, unless you delete your account. Logs and backups can hold data for longer, and Stripe
      keeps its own payment records. To leave the newsletter, use the link in its emails.
    </p>
  ),
  'Children’s Privacy':
    'Larder isn’t directed at children under 13, and we don’t knowingly collect their information. If you think a child has an account, tell us and we’ll delete it.',
  'Changes to This Policy':
    'We may update this policy. The date at the top shows the latest version.',
  Contact: (
    <>
      <p>
        Questions about your data? <Link to="/contact">Send us a message</Link>.
      </p>
      <OperatorDetails />
    </>
  ),
};

export default function PrivacyPage() {
  return (
    <Article
      eyebrow="Legal"
      title="Privacy Policy"
      description="Last updated May 1, 2025"
      sections={SECTIONS}
    />
  );
}
