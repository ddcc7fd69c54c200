import type { PictureName } from './ui/picture.tsx';

type Words = Partial<Record<PictureName, string>>;

const toRules = (words: Words) =>
  Object.entries(words).map(([picture, pattern]) => ({
    picture: picture as PictureName,
    pattern: new RegExp(`\\b(?:${pattern})(?:e?s)?\\b`),
  }));

/** The first match wins, so "noodle soup" is noodles and "taco salad" a salad. */
const DISHES = toRules({
  noodles: 'noodle|ramen|pho|lo mein|chow mein|soba|udon|pad thai',
  salad: 'salad|slaw|tabbouleh|fattoush|panzanella',
  curry: 'curry|curries|dal|dhal|masala|korma|rajma|saag|chana|khichdi|keema',
  pot: 'soup|stew|chowder|minestrone|gumbo|pozole|bisque|goulash|chili(?! (?:powder|flake|lime|garlic|oil))',
  pasta:
    'pasta|spaghetti|penne|macaroni|mac|linguine|fettuccine|lasagna|orzo|ziti|rotini|bolognese',
  taco: 'taco|tostada|fajita',
  burrito: 'burrito(?! bowl)|wrap|enchilada|roll-up',
  pizza: 'pizza',
  burger: 'burger|sloppy joe|slider',
  sandwich: 'sandwich|melt|panini|grilled cheese',
  pita: 'pita|gyro|shawarma|souvlaki',
  flatbread: 'quesadilla|flatbread|naan|roti|paratha|chilla',
  falafel: 'falafel|meatball|kofta|fritter|patties|bite|ball',
  pancakes: 'pancake|crepe|french toast',
  waffle: 'waffle',
  bagel: 'bagel',
  muffin: '(?<!egg |english )muffin',
  cookie: 'cookie|bar|cracker',
  drink: 'smoothie|shake|lassi',
  popcorn: 'popcorn',
  pan: 'omelet|omelette|frittata|scramble|shakshuka|huevos|migas|(?:fried|scrambled|baked) egg',
  bread: 'toast|bruschetta',
  bowl: 'oatmeal|oat|porridge|granola|muesli|cereal|parfait|pudding|yogurt(?! chicken)|grits|hummus|dip',
  rice: 'fried rice|rice bowl|pilaf|pulao|risotto|biryani|congee',
  skillet: 'skillet|stir.fry|paella|jambalaya|casserole|bake|hash|ratatouille|arroz',
});

/** The food named first wins. */
const FOODS = toRules({
  chicken: 'chicken|turkey',
  steak: 'beef|steak|pork|lamb|meatloaf',
  bacon: 'bacon|ham|sausage',
  shrimp: 'shrimp|prawn',
  fish: 'fish|salmon|tuna|cod|tilapia|sardine|pollock|trout',
  egg: 'egg',
  beans: 'lentil|chickpea|(?<!green )bean|edamame',
  yam: 'sweet potato|yam',
  potato: 'potato',
  rice: 'rice|quinoa|couscous|barley|bulgur',
  bread: 'bread|bun|flour',
  flatbread: 'tortilla',
  cheese: 'cheese|cheddar|mozzarella|feta|parmesan|paneer',
  milk: 'milk|cream',
  broccoli: 'broccoli|cauliflower',
  greens: 'spinach|kale|lettuce|cabbage|greens|bok choy|celery|green bean',
  carrot: 'carrot',
  corn: 'corn|polenta',
  cucumber: 'cucumber|zucchini',
  eggplant: 'eggplant',
  tomato: 'tomato|salsa',
  salt: 'salt|black pepper',
  pepper: 'pepper',
  chili: 'chile|chili|jalape[nñ]o|paprika',
  onion: 'onion',
  garlic: 'garlic$',
  avocado: 'avocado|guacamole',
  olive: 'olive',
  herb: '(?:basil|parsley|cilantro|oregano|thyme|mint|dill|rosemary)$',
  apple: 'apple|applesauce',
  banana: 'banana',
  strawberry: 'strawberry|strawberries',
  berries: '\\w*berry|\\w*berries',
  grapes: 'grape|raisin',
  lemon: '(?:lemon|lime)s?(?: juice)?$',
  mango: 'mango',
  melon: '\\w*melon|cantaloupe',
  orange: 'orange|clementine',
  peach: 'peach|apricot',
  pear: 'pear',
  pineapple: 'pineapple',
  peanuts: 'peanut',
  nuts: 'nut|almond|walnut|pecan|cashew|trail mix',
  skillet: 'tofu|tempeh|mushroom|vegetable',
});

/** The picture that best fits the name of a dish or an ingredient. */
export function pictureFor(name: string): PictureName {
  const text = name.toLowerCase();
  // What follows "with" is a side: "Salmon with cucumber salad" is fish.
  for (const part of [text.split(/ (?:with|over|on) /)[0] ?? text, text]) {
    const dish = DISHES.find(({ pattern }) => pattern.test(part));
    if (dish) return dish.picture;
    const [food] = FOODS.filter(({ pattern }) => pattern.test(part)).sort(
      (a, b) => part.search(a.pattern) - part.search(b.pattern),
    );
    if (food) return food.picture;
  }
  return 'plate';
}
