import type { Kind } from './traits.ts';

export interface FoodGroup {
  label: string;
  names: string;
  kinds: readonly Kind[];
  /** Members that share no family with the rest. */
  foods?: readonly string[];
  /** A condition or a rule rather than a food, so it means nothing in a recipe's text. */
  tagOnly?: true;
}

const group = (label: string, names: string, ...kinds: Kind[]): FoodGroup => ({
  label,
  names,
  kinds,
});
const condition = (...parts: Parameters<typeof group>): FoodGroup => ({
  ...group(...parts),
  tagOnly: true,
});

/** What people rule out as a whole. */
export const FOOD_GROUPS: readonly FoodGroup[] = [
  group('milk and all dairy', 'dairy, lactose, milk protein', 'milk'),
  condition('milk and all dairy', 'cmpa, galactosemia', 'milk'),
  group('tree nuts and peanuts', 'nut, nut butter, mixed nut', 'tree nuts', 'peanuts'),
  group('tree nuts', 'tree nut, nut milk', 'tree nuts'),
  group('fish', 'fish, finfish, white fish, whitefish, oily fish', 'fish'),
  group('shellfish', 'shellfish, crustacean, mollusc, mollusk, bivalve', 'shellfish', 'molluscs'),
  group('fish and shellfish', 'seafood', 'fish', 'shellfish', 'molluscs'),
  group('gluten (wheat, barley, rye and ordinary oats)', 'gluten', 'not-glutenFree', 'wheat'),
  condition(
    'gluten (wheat, barley, rye and ordinary oats)',
    'celiac, coeliac, gf',
    'not-glutenFree',
    'wheat',
  ),
  group('meat and poultry', 'meat', 'mammal-meat', 'poultry'),
  group('red meat', 'red meat, mammal, mammalian meat, mammal meat', 'mammal-meat'),
  {
    ...condition('red meat, gelatin and dairy', 'alpha gal, ags', 'mammal-meat', 'milk'),
    foods: ['gelatin', 'lard', 'carrageenan'],
  },
  group('poultry', 'poultry, fowl, white meat', 'poultry'),
  group('legumes', 'legume', 'legume', 'peanuts', 'soy'),
  condition('legumes', 'pulse, favism', 'legume', 'peanuts', 'soy'),
  group('nightshades', 'nightshade, solanaceae', 'nightshade', 'chili'),
  group('the onion and garlic family', 'allium', 'allium'),
  group('citrus', 'citrus, citrus fruit', 'citrus'),
  group('berries', 'berry', 'berry'),
  group('stone fruit', 'stone fruit', 'stone-fruit'),
  group('apples and pears', 'pome fruit', 'pome-fruit'),
  group('melons', 'melon', 'melon'),
  group('tropical fruit', 'tropical fruit', 'tropical-fruit'),
  {
    ...group(
      'fruit',
      'fruit',
      'citrus',
      'berry',
      'stone-fruit',
      'pome-fruit',
      'melon',
      'tropical-fruit',
    ),
    foods: ['grape', 'raisin', 'fig', 'date', 'pomegranate', 'kiwi', 'banana'],
  },
  {
    ...condition('foods that cross-react with latex', 'latex'),
    foods: ['banana', 'plantain', 'avocado', 'kiwi', 'chestnut', 'papaya'],
  },
  { ...condition('onions', 'onion'), foods: ['shallot', 'scallion', 'leek', 'chive'] },
  {
    ...condition('pasta', 'pasta'),
    foods: [
      'spaghetti',
      'linguine',
      'fettuccine',
      'penne',
      'rotini',
      'rigatoni',
      'macaroni',
      'orzo',
      'lasagna',
    ],
  },
  group('squashes and gourds', 'gourd, cucurbit', 'gourd'),
  group('the cabbage family', 'brassica, cruciferous, crucifer', 'brassica'),
  group('leafy greens', 'leafy green', 'leafy-green'),
  group('root vegetables', 'root vegetable', 'root'),
  group('mushrooms', 'mushroom, fungi, fungus', 'mushroom'),
  group('chilies', 'hot pepper, chili pepper, capsaicin', 'chili'),
  condition('chilies', 'spicy, hot and spicy', 'chili'),
  group('seeds', 'seed', 'seed', 'sesame'),
  group('grains', 'grain', 'grain', 'wheat', 'oat', 'rice', 'corn'),
  group('sulfites', 'sulfite, sulphite, sulfur dioxide, sulphur dioxide', 'sulfite'),
  group('alcohol', 'alcohol, liquor', 'alcohol'),
  { ...condition('caffeine', 'caffeine', 'cocoa'), foods: ['coffee', 'tea'] },
  condition('all animal foods', 'vegan, animal', 'not-vegan'),
  condition('meat, fish and foods made with them', 'vegetarian', 'not-vegetarian'),
  condition('meat and poultry', 'pescatarian, pescetarian, carne', 'mammal-meat', 'poultry'),
  // The major allergens in Spanish. Read as misspelt English, "maní" would be a fish.
  condition('peanuts', 'mani, cacahuate, cacahuete', 'peanuts'),
  condition('tree nuts and peanuts', 'nuez, nueces, frutos secos', 'tree nuts', 'peanuts'),
  condition('milk and all dairy', 'leche, lacteos, lactosa', 'milk'),
  condition('eggs', 'huevo', 'eggs'),
  condition('wheat', 'trigo', 'wheat'),
  condition('soy', 'soja', 'soy'),
  condition('sesame', 'sesamo, ajonjoli', 'sesame'),
  condition('fish', 'pescado', 'fish'),
  condition('shellfish', 'marisco, camaron, camarones', 'shellfish', 'molluscs'),
];
