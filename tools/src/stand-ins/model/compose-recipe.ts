import { hash } from 'node:crypto';
import { Random } from '@larder/solver';
import type { ListedFood, ReadBrief } from './read-prompt.ts';

interface Line {
  id: string;
  amount: number;
  unit: string;
  prep: string;
}

export type ComposedRecipe = ReturnType<typeof composeRecipe>;

const SERVINGS = 4;
const OIL_CALORIES = 120;
/** A model follows amounts loosely, and the solver has to cope with that. */
const AMOUNT_SPREAD = 0.15;
const OILS = ['canola-oil', 'olive-oil', 'vegetable-oil'];
const SPICES = ['cumin', 'paprika', 'dried-oregano', 'dried-thyme', 'coriander', 'black-pepper'];
const MOODS = 'Golden Rustic Sunday Homestyle Sizzling Cozy Market Harvest Weeknight'.split(' ');
const DISHES = 'Skillet Plate Braise Simmer Platter Sauté Pot Supper'.split(' ');
const PREPS = ['', '', 'divided evenly', 'at room temperature'];
const OPENINGS = ['Warm', 'Heat', 'Swirl'];
const VERBS = ['Add', 'Stir in', 'Fold in', 'Scatter in', 'Tip in'];
const CUES = [
  'stirring now and then, until the edges turn golden',
  'scraping the bottom of the pan, until fragrant',
  'with the lid ajar, until tender all the way through',
  'without stirring, until a light crust forms underneath',
  'turning once or twice, until evenly colored',
  'over a gentler flame, until glossy and soft',
];
const FILLER = /-(canned|frozen|dried|no|salt|low|sodium|gluten|free|bone|in|fat|\d+|percent)\b/g;

const titleOf = (id: string) =>
  id
    .replace(FILLER, '')
    .replaceAll('-', ' ')
    .replace(/\b\w/g, (letter) => letter.toUpperCase());

const listOf = (lines: Line[]) =>
  new Intl.ListFormat('en-GB').format(lines.map(({ id }) => `{+${id}}`));

/** A sound recipe of realistic length, put together by rule. Nobody should want to eat it. */
export function composeRecipe(brief: ReadBrief, attempt = 0) {
  const random = new Random(parseInt(hash('sha256', `${attempt} ${brief.text}`).slice(0, 7), 16));
  const pick = <Item>(items: readonly Item[]) => items[Math.floor(random.next() * items.length)];
  const lineOf = ({ id, unit }: ListedFood, amount: number): Line => ({
    id,
    amount: Math.max(0.25, Math.round(amount * 4) / 4),
    unit,
    prep: pick(PREPS) ?? '',
  });

  const isMain = ({ id }: ListedFood) => brief.mainFoods.some((main) => main.id === id);
  const accents = brief.bought.filter(
    (food) => !isMain(food) && food.calories < 70 && food.cents < 60,
  );
  const foods = [
    ...brief.mainFoods.map((food) => ({
      ...food,
      amount: food.amount * (1 + AMOUNT_SPREAD * (2 * random.next() - 1)),
    })),
    ...[...new Set([pick(accents), pick(accents)])].flatMap((food) =>
      food ? { ...food, amount: 1 } : [],
    ),
  ];
  const lines = foods.map((food) => lineOf(food, food.amount));
  const calories = foods.reduce((sum, food) => sum + food.calories * food.amount, 0);
  const oilSpoons = Math.round((brief.calories * SERVINGS - calories) / OIL_CALORIES);
  const staple = (ids: (string | undefined)[], amount: number, unit: string): Line[] =>
    [...new Set(ids)].flatMap((id) => (id ? { id, amount, unit, prep: '' } : []));
  const offered = (ids: string[]) => ids.filter((id) => brief.staples.includes(id));
  const oil = staple(offered(OILS).slice(0, 1), Math.min(8, Math.max(1, oilSpoons)), 'tbsp');
  const spices = staple([pick(offered(SPICES)), pick(offered(SPICES))], 1, 'tsp');
  const salt = staple(offered(['salt']), 0.5, 'tsp');

  const minutes = Math.min(brief.maxMinutes, brief.meal === 'dinner' ? 35 : 20);
  const size = Math.ceil(lines.length / 3);
  const groups = [0, 1, 2].map((nth) => lines.slice(nth * size, (nth + 1) * size));
  const wait = Math.max(1, Math.floor(minutes / 4));
  const [first = 'Pantry', second] = foods.map(({ id }) => titleOf(id));
  const pair = second ? `${first} and ${second}` : first;
  const base = listOf([...oil, ...spices]) || 'nothing yet';
  return {
    name: `${pick(MOODS)} ${pair} ${pick(DISHES)}`,
    description: `${pair}, cooked in stages in one pan until deeply savory, with crisp edges and a warm finish.`,
    cuisine: brief.cuisine,
    ingredients: [...oil, ...spices, ...lines, ...salt],
    steps: [
      `${pick(OPENINGS)} ${base} in a wide, heavy pan over medium heat, until the kitchen smells toasty.`,
      ...groups
        .filter((group) => group.length > 0)
        .map(
          (group) => `${pick(VERBS)} ${listOf(group)}. Cook for ${wait} minutes, ${pick(CUES)}.`,
        ),
      `${salt.length > 0 ? 'Season with {+salt}. ' : ''}Check that the center has reached 165°F, then divide among warm plates.`,
    ],
    minutes,
    keeps: true,
    baking: false,
    tags: ['one pot'],
  };
}
