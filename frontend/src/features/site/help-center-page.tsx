import { Link } from 'react-router-dom';
import { Article } from './article.tsx';

const SECTIONS = {
  'Make a plan': (
    <ol>
      <li>
        Open the <Link to="/dashboard">dashboard</Link> and choose a day, a week or up to 30 days.
      </li>
      <li>Set the budget. It covers everyone, for the whole plan.</li>
      <li>Choose your meals and the number of people, then any goals, diets and allergies.</li>
      <li>
        Select <strong>Generate Meal Plan</strong>. Every plan is kept under{' '}
        <strong>Meal Plans</strong>.
      </li>
    </ol>
  ),
  'Enter allergies':
    'Type a food or a family of foods, such as “sesame” or “nightshades”, and select Add. Larder shows what it took each one to mean. If it doesn’t know a word, pick a suggestion, or keep the word: it’s then matched by name only and marked “not checked”. Always read labels too.',
  'When a plan doesn’t fit':
    'A plan that’s over budget says so first, and offers changes that bring it down. When your rules conflict, such as a very short cooking time with a strict diet, Larder names the conflict and offers a change that works. It never suggests dropping an allergy or a diet.',
  'Change a meal':
    'Swap any meal for one of three alternatives, each with its effect on your total, or search for a recipe. You can also move or skip a meal, or lock the ones you like and regenerate the rest. The grocery list follows and keeps your ticks.',
  'Shop with the list': (
    <ul>
      <li>Tick items as you go. The current list opens offline once you’ve viewed it.</li>
      <li>“Pantry check” holds staples such as oil and spices. Look before you leave home.</li>
      <li>Correct a price that’s different at your store, and later plans use yours.</li>
      <li>Share a link to the list so that someone else can tick it too.</li>
    </ul>
  ),
  'Add your own recipe':
    'Type or paste a recipe, and confirm any ingredient that Larder isn’t sure about. Once every line is matched, the recipe gets its nutrition, cost and allergens and can appear in your plans.',
  'Account and billing': (
    <p>
      Your <Link to="/account">account page</Link> is where you change or cancel your plan, update
      your card, see invoices, change your password, download your data or delete your account.
      Forgot your password? Ask for a reset link on the <Link to="/login">sign-in page</Link>.
    </p>
  ),
  Credits: (
    <ul>
      <li>Nutrients: the USDA National Nutrient Database for Standard Reference, release 28.</li>
      <li>
        Prices: estimates from the U.S. Bureau of Labor Statistics, the USDA Economic Research
        Service and store shelf prices. Each grocery item names its source.
      </li>
      <li>Stores: the USDA’s list of SNAP retailers, or Google Maps where shown.</li>
      <li>
        Pictures: Fluent Emoji, © Microsoft Corporation, MIT License. Icons: Lucide, ISC License.
      </li>
      <li>Typefaces: Young Serif and Figtree, SIL Open Font License.</li>
    </ul>
  ),
};

export default function HelpCenterPage() {
  return (
    <Article
      eyebrow="Support"
      title="Help Center"
      description={
        <>
          Short guides to planning, shopping and your account. Still stuck?{' '}
          <Link to="/contact" className="link">
            Contact us
          </Link>
          .
        </>
      }
      sections={SECTIONS}
    />
  );
}
