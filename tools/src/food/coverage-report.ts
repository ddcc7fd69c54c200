import {
  adaptRecipe,
  CUISINES,
  loadCatalogue,
  loadLibrary,
  MEAL_TYPES,
  portionRecipe,
  resolveRestrictions,
  type Diet,
  type Recipe,
} from '@larder/food';

const DIET_SETS: Diet[][] = [
  [],
  ['vegetarian'],
  ['vegan'],
  ['glutenFree'],
  ['dairyFree'],
  ['keto'],
  ['lowCarb'],
  ['vegan', 'glutenFree'],
  ['glutenFree', 'dairyFree'],
  ['keto', 'vegetarian'],
  ['keto', 'dairyFree'],
  ['keto', 'vegan'],
];
const ALLERGIES = [
  'nuts',
  'milk',
  'eggs',
  'wheat',
  'soy',
  'seafood',
  'sesame',
  'nightshades',
  'alliums',
  'legumes',
];

/** Daily limits, applied per calorie so that the size of a portion does not matter. */
const DAY = { calories: 2000, ketoNetCarbs: 50, lowCarbCarbs: 130, lowSodiumMg: 1500 };
const QUICK_MINUTES = 30;

const catalogue = loadCatalogue();

function perDay(recipe: Recipe) {
  const scale = { people: recipe.servings, portion: 1, salt: 0 };
  const { calories, carbs, fiber, sodium } = portionRecipe(recipe, scale, catalogue).perServing;
  const servings = DAY.calories / calories;
  return { carbs: carbs * servings, net: (carbs - fiber) * servings, sodium: sodium * servings };
}

function eligible(diets: Diet[], allergies: string[], lowSodium = false): Recipe[] {
  const restrictions = resolveRestrictions({ diets, allergies }, catalogue);
  return loadLibrary()
    .flatMap((recipe) => adaptRecipe(recipe, restrictions, { lowSodium }) ?? [])
    .filter((recipe) => {
      const { carbs, net, sodium } = perDay(recipe);
      return (
        (!diets.includes('keto') || net <= DAY.ketoNetCarbs) &&
        (!diets.includes('lowCarb') || carbs <= DAY.lowCarbCarbs) &&
        (!lowSodium || sodium <= DAY.lowSodiumMg)
      );
    });
}

const rows = DIET_SETS.map((diets) => {
  const all = eligible(diets, []);
  const columns: [string, Recipe[]][] = [
    ['all', all],
    ['30 min', all.filter(({ minutes }) => minutes <= QUICK_MINUTES)],
    ['low Na', eligible(diets, [], true)],
    ...CUISINES.map((cuisine): [string, Recipe[]] => [
      cuisine.slice(0, 5),
      all.filter((recipe) => recipe.cuisine === cuisine),
    ]),
    ...ALLERGIES.map((tag): [string, Recipe[]] => [`-${tag.slice(0, 6)}`, eligible(diets, [tag])]),
  ];
  return { label: diets.join('+') || 'any', columns };
});

console.log(`${loadLibrary().length} recipes and ${catalogue.size} ingredients.`);
console.log('Recipes that qualify after substitutions; "-" marks an allergy.');
for (const meal of MEAL_TYPES) {
  const count = (recipes: Recipe[]) => recipes.filter(({ meals }) => meals.includes(meal)).length;
  console.log(`\n${meal}`);
  console.table(
    Object.fromEntries(
      rows.map(({ label, columns }) => [
        label,
        Object.fromEntries(columns.map(([heading, recipes]) => [heading, count(recipes)])),
      ]),
    ),
  );
}
