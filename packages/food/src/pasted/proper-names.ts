import { toKey } from '../vocabulary/words.ts';

/**
 * By product, since a maker's name alone may be the food: "Jif honey" is peanut butter.
 * Diamond Crystal is left out, since a spoonful of its salt weighs half as much.
 */
const MAKERS = {
  'barbecue sauce|bbq sauce': "Sweet Baby Ray's",
  'bean|chickpea': "Bush's, Goya, Progresso",
  'bread ?crumb|panko': 'Kikkoman, Progresso',
  'broth|stock': 'Progresso, Swanson',
  butter: 'Kerrygold, Land O Lakes',
  'cheese|cheddar|mozzarella|parmesan': 'Kerrygold, Kraft',
  'chocolate|cocoa': "Ghirardelli, Hershey's",
  'cream cheese': 'Philadelphia',
  'fish sauce': 'Red Boat',
  'flour|cornmeal': "Bob's Red Mill, Gold Medal, King Arthur",
  'ketchup|vinegar': 'Heinz',
  marinara: "Barilla, Rao's",
  'mayo|mayonnaise': "Best Foods, Duke's, Hellmann's, Kraft",
  mustard: 'Grey Poupon, Heinz',
  oat: "Bob's Red Mill, Quaker",
  'pasta|spaghetti|penne|macaroni|orzo|noodle': 'Barilla, De Cecco',
  'peanut butter': 'Jif, Skippy',
  'powder|seasoning|extract': 'McCormick',
  'pumpkin puree': "Libby's",
  ranch: 'Hidden Valley',
  salt: 'Maldon, Morton',
  'sour cream|cottage cheese': 'Daisy',
  'soy sauce': 'Kikkoman',
  sriracha: 'Huy Fong',
  'taco|tortilla|enchilada sauce': 'Old El Paso',
  tomato: "Cento, Del Monte, Hunt's, Mutti",
  worcestershire: 'Lea & Perrins',
  yogurt: 'Chobani, Fage',
};

/** In a key, the name of a maker before its usual product. */
export const BRAND = new RegExp(
  Object.entries(MAKERS)
    .map(([products, makers]) => {
      const names = makers.split(',').map(toKey).join('|');
      return String.raw`\b(?:${names})\b(?: brand)?(?=.*\b(?:${products})\b)`;
    })
    .join('|'),
  'g',
);

/** Each goes with its food, because "French" leaves a lentil a lentil but changes a dressing. */
const VARIETIES = {
  apple: 'braeburn|cortland|(?:golden|red) delicious|honeycrisp|mcintosh|pink lady',
  cinnamon: 'ceylon|saigon|vietnamese',
  cucumber: 'english|hothouse|kirby|lebanese',
  'curry powder': 'madras|yellow',
  eggplant: 'chinese|globe|italian|japanese',
  lemon: 'meyer',
  '(?:green )?lentil': 'french|puy',
  onion: 'spanish',
  orange: 'blood|cara cara|valencia',
  oregano: 'greek|italian|mexican|turkish',
  '(?:sweet |smoked )?paprika': 'hungarian|spanish',
  pear: 'd? ?anjou|bartlett|bosc',
  raisin: 'california',
  '(?:sea )?salt': 'celtic|(?:pink )?himalayan(?: pink)?',
  tomato: 'campari|heirloom|san marzano',
};

/** In a key, a breed or an origin that leaves the food after it the same. */
export const VARIETY = new RegExp(
  Object.entries(VARIETIES)
    .map(([food, names]) => String.raw`\b(?:${names}) (?=${food}\b)`)
    .join('|'),
  'g',
);
