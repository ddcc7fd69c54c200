import type { PictureName } from './ui/picture.tsx';

type Words = Partial<Record<PictureName, string>>;

const toRules = (words: Words) =>
  Object.entries(words).map(([picture, pattern]) => ({
    picture: picture as PictureName,
    pattern: new RegExp(`\\b(?:${pattern})(?:e?s)?\\b`),
  }));

/** The first match wins, so "noodle soup" is noodles and "taco salad" a salad. */
const DISHES = toRules({
  noodles: 'noodle|ramen|pho|lo mein|chow mein|soba|udon|pad thai|pancit',
  salad: 'salad|slaw|tabbouleh|fattoush|panzanella|caprese|esquites',
  curry:
    'curry|curries|dal|dhal|masala|korma|rajma|saag|chana|khichdi|keema|aloo|chole|vindaloo|sambar|kadhi|kootu|dalma|usal|bharta|munggo|jalfrezi|(?:palak|matar) paneer',
  pot: 'soup|stew|chowder|minestrone|gumbo|pozole|bisque|tagine|ribollita|sopa|caldo|harira|fakes|revithada|fasulye|lablabi|rishta|goulash|chili(?! (?:powder|flake|lime|garlic|oil))',
  pasta:
    'pasta|spaghetti|penne|macaroni|mac|linguine|fettuccine|lasagna|orzo|ziti|rotini|rigatoni|makaronia|bolognese',
  taco: 'taco|tostada|fajita',
  burrito: 'burrito(?! bowl)|wrap|enchilada|enfrijolada|roll-up',
  pizza: 'pizza',
  burger: 'burger|sloppy joe|slider',
  sandwich: 'sandwich|melt|panini|grilled cheese',
  pita: 'pita|gyro|shawarma|souvlaki',
  flatbread: 'quesadilla|flatbread|naan|roti|paratha|chilla|gozleme',
  falafel: 'falafel|meatball|kofta|kofte|fritter|patties|bite|ball',
  pancakes: 'pancake|okonomiyaki|crepe|french toast',
  waffle: 'waffle',
  bagel: 'bagel',
  muffin: '(?<!egg |english )muffin',
  cookie: 'cookie|bar|cracker|flaxseed crisp',
  drink: 'smoothie|shake|lassi',
  popcorn: 'popcorn',
  pan: 'omelet|omelette|frittata|scramble|shakshuka|huevos|migas|eggah|quiche|spanakopita|breakfast plate|(?:fried|scrambled|baked) egg',
  bread: 'toast|bruschetta|mollete',
  bowl: 'oatmeal|oat|porridge|granola|muesli|cereal|parfait|pudding|yogurt(?! chicken)|grits|hummus|dip',
  rice: 'fried rice|rice bowl|pilaf|pulao|risotto|biryani|congee|koshari|tehri|riso|risi|gallo pinto|oyakodon|bibimbap|upma',
  skillet: 'skillet|stir.fry|paella|jambalaya|casserole|bake|hash|ratatouille|arroz|chilaquiles',
});

/** The food named first wins. */
const FOODS = toRules({
  chicken: 'chicken|turkey|drumstick',
  steak: 'beef|steak|pork|lamb|meatloaf',
  bacon: 'bacon|ham|sausage',
  shrimp: 'shrimp|prawn',
  fish: '(?:cat)?fish|salmon|tuna|cod|tilapia|sardine|pollock|trout',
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
