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
  'Enter allergies': (
    <p>
      Type a food or a family of foods, such as “sesame” or “nightshades”, and select{' '}
      <strong>Add</strong>. The form starts with peanuts and shellfish, so remove those if you eat
      them. Larder shows what it took each entry to mean. If it doesn’t know a word, pick a
      suggestion or <strong>Keep it as a word</strong>: it’s then matched by name only and marked
      “not checked”. Always read labels too.
    </p>
  ),
  'When a plan doesn’t fit':
    'A plan that’s over budget says so first, and offers changes that make it fit. When your rules conflict, such as a very short cooking time with a strict diet, Larder names the conflict and offers the changes that it found to work. It never suggests dropping an allergy or a diet.',
  'Change a meal': (
    <ul>
      <li>
        <strong>Swap</strong> suggests up to three meals, each with its effect on your total. You
        can search for a recipe too.
      </li>
      <li>
        A meal’s menu has <strong>Move to…</strong>, <strong>Skip this meal</strong> and{' '}
        <strong>Never again</strong>.
      </li>
      <li>
        Lock the meals you like, then select <strong>Replan Unlocked</strong>.{' '}
        <strong>Regenerate</strong> makes a whole new plan instead.
      </li>
      <li>
        The grocery list follows each change and keeps your ticks. <strong>Undo</strong> takes a
        change back.
      </li>
    </ul>
  ),
  'Shop with the list': (
    <ul>
      <li>
        Select <strong>View list</strong> and tick items as you go. It opens offline once you’ve
        viewed it.
      </li>
      <li>
        <strong>Pantry check</strong> holds staples such as oil and spices. Look before you leave
        home.
      </li>
      <li>
        Open an item to select <strong>I have this</strong> or <strong>Correct price</strong>. Later
        plans use both, so keep the Pantry tab up to date: its amounts don’t go down as you cook.
      </li>
      <li>
        <strong>Share list</strong> makes a link so that someone else can tick it too, with no
        account.
      </li>
      <li>
        <strong>Find Stores</strong> lists grocery stores near a ZIP code. Where ordering is
        switched on, <strong>Shop on Instacart</strong> sends your unticked items there.
      </li>
    </ul>
  ),
  'Cook, print and reuse': (
    <p>
      <strong>Cook</strong> shows a meal one step at a time, with timers. The plan’s menu prints the
      menu, the recipes or the list, adds the meals to your calendar, and has{' '}
      <strong>Use again on new dates</strong>. Select the heart on a meal and new plans bring it
      around more often.
    </p>
  ),
  'Add your own recipe': (
    <p>
      On the Recipes tab, select <strong>Add a recipe</strong>, paste its text and select{' '}
      <strong>Read recipe</strong>. Confirm any ingredient that Larder isn’t sure about, then select{' '}
      <strong>Save recipe</strong>. Once every line is counted, the recipe has its full nutrition,
      cost and allergens and can appear in your plans.
    </p>
  ),
  'Account and billing': (
    <p>
      Your <Link to="/account">account page</Link> has <strong>Change Plan</strong>,{' '}
      <strong>Card and Invoices</strong>, and <strong>Cancel Trial</strong> or{' '}
      <strong>Cancel Subscription</strong>. There you can also change your password, set up two-step
      sign-in, download your data or delete your account. Forgot your password? Select{' '}
      <strong>Forgot password?</strong> on the <Link to="/login">sign-in page</Link>.
    </p>
  ),
  Credits: (
    <ul>
      <li>Recipes: the library was written by a language model, and hasn’t been kitchen-tested.</li>
      <li>Nutrients: the USDA National Nutrient Database for Standard Reference, release 28.</li>
      <li>
        Prices: estimates from the U.S. Bureau of Labor Statistics, the USDA Economic Research
        Service, USDA’s Purchase to Plate data and ALDI shelf prices, adjusted for inflation. Each
        grocery item names its source.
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
