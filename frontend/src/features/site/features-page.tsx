import { PageHeading } from '../../components/ui/page-heading.tsx';
import { Plate } from '../../components/ui/picture.tsx';
import { ClosingCall } from './closing-call.tsx';

const GROUPS = [
  {
    id: 'meal-planning',
    picture: 'calendar',
    title: 'Meal planning',
    lead: 'From one day to thirty, for the meals you really cook.',
    points: {
      'Your table, your rules':
        'Combine vegetarian, vegan, gluten-free, dairy-free, keto and low-carb. Set a calorie goal, a sodium limit or a time limit.',
      'Allergies in your own words':
        'Type “allergic to nuts” or “prawns”. Larder shows what it took that to mean, and asks when it isn’t sure.',
      'Real variety':
        'A plan serves no dinner twice in two weeks. If too few recipes fit your rules for that, it tells you.',
      'Easy to change':
        'Swap, move or skip a meal, or lock the ones you like and replan the rest. The totals and the list follow, and you can undo.',
    },
  },
  {
    id: 'budget',
    picture: 'receipt',
    title: 'Budgeting',
    lead: 'The number that matters is the one at the register.',
    points: {
      'Whole packages':
        'The total counts what you have to buy. Staples such as oil and spices count for the share you use, or in full if you prefer.',
      'Your pantry first':
        'Tell Larder what you already have. Plans lean on it and leave it out of the total.',
      'Prices you can correct':
        'Prices are national estimates, each with a source and a date. Enter what your store charges and later plans use it.',
      'No false economy':
        'If the budget can’t feed everyone properly, you see the cheapest plan found, how far over it is, and ways to close the gap.',
    },
  },
  {
    id: 'shopping',
    picture: 'cart',
    title: 'Grocery lists',
    lead: 'One list, sorted by store section, one trip a week.',
    points: {
      'What to buy, and why':
        'Each item shows the packages to pick up, the amount you need and the meals that use it.',
      'Works with no signal':
        'Once you’ve viewed them, your latest plan and its list open offline. Ticks catch up when you reconnect.',
      'Shop together':
        'Send a link and someone else can tick the same list, with no account. Turn the link off whenever you like.',
      'Stores near you':
        'Find grocery stores by ZIP code, and send the list to Instacart where ordering is switched on.',
    },
  },
  {
    id: 'cooking',
    picture: 'pot',
    title: 'Cooking',
    lead: 'Recipes scaled to your household, in measures you own.',
    points: {
      'Never 1.3 eggs':
        'Amounts are rounded to kitchen measures first. Nutrition and cost are computed from what you read.',
      'Cook mode':
        'Large steps, timers, and a screen that stays awake where your device allows it.',
      'Favorites and your own recipes':
        'Favorites come around more often. Paste in a family recipe to get its nutrition, cost and allergens.',
      'Take it with you':
        'Print the week, or download it as text, a calendar or a spreadsheet of groceries.',
    },
  },
] as const;

export default function FeaturesPage() {
  return (
    <>
      <div className="page sm:pt-20">
        <PageHeading
          eyebrow="Features"
          title="From the first idea to the last dish"
          description="Larder plans the meals, prices the basket and writes the list. Every figure comes from the ingredients."
          className="mb-14"
        />
        {GROUPS.map(({ id, picture, title, lead, points }) => (
          <section
            key={id}
            id={id}
            className="grid gap-8 border-t py-12 text-pretty sm:py-16 lg:grid-cols-[1fr_2fr] lg:gap-16"
          >
            <div>
              <Plate name={picture} className="size-24" />
              <h2 className="mt-3 text-3xl">{title}</h2>
              <p className="mt-2 max-w-xs text-lg text-muted-foreground">{lead}</p>
            </div>
            <dl className="grid content-center gap-x-12 gap-y-8 sm:grid-cols-2">
              {Object.entries(points).map(([name, text]) => (
                <div key={name}>
                  <dt className="text-lg font-semibold">{name}</dt>
                  <dd className="mt-1 text-muted-foreground">{text}</dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
      <ClosingCall />
    </>
  );
}
