export interface ListedFood {
  id: string;
  unit: string;
  calories: number;
  cents: number;
}

export interface ReadBrief {
  /** The brief's own words, which seed its recipe. */
  text: string;
  meal: string;
  cuisine: string;
  calories: number;
  maxMinutes: number;
  mainFoods: (ListedFood & { amount: number })[];
  bought: ListedFood[];
  staples: string[];
}

const FOOD_LINE = /^([a-z0-9-]+): (\w+)(?: \(.*\))? (\d+) kcal (\d+)¢/gm;

const foodsIn = (text: string) =>
  Array.from(text.matchAll(FOOD_LINE), ([, id = '', unit = '', calories, cents]): ListedFood => ({
    id,
    unit,
    calories: Number(calories),
    cents: Number(cents),
  }));

/** Reads a prompt as a model would: from its text alone. It may hold several briefs. */
export function readBriefs(prompt: string): ReadBrief[] {
  const [lists = '', ...briefs] = prompt.split(/^# Brief\n/m);
  const bought = foodsIn(lists.split('# Extra foods')[0] ?? '');
  const staples = /^# Staples.*\n(.*)/m.exec(lists)?.[1]?.split(', ') ?? [];
  return briefs.map((text) => {
    const field = (name: string) => new RegExp(`^${name}: (.*)`, 'm').exec(text)?.[1] ?? '';
    const stale = field('No longer fresh, so leave out').split(', ');
    return {
      text: text.trim(),
      meal: field('Meal'),
      cuisine: field('Cuisine'),
      calories: Number(/(\d+) kcal/.exec(field('Each serving'))?.[1]),
      maxMinutes: parseInt(field('Time limit')) || Infinity,
      mainFoods: field('Main foods')
        .split(', ')
        .flatMap((line) => {
          const [amount, , id] = line.split(' ');
          const food = bought.find((listed) => listed.id === id);
          return food ? { ...food, amount: Number(amount) } : [];
        }),
      bought: bought.filter(({ id }) => !stale.includes(id)),
      staples,
    };
  });
}
