import { toKey } from '../vocabulary/words.ts';

/** Diamond Crystal is not among them, since a spoonful of its salt weighs half as much. */
const MAKERS = `Barilla, Best Foods, Bob's Red Mill, Bush's, Chobani, Cento, Daisy, De Cecco,
  Del Monte, Duke's, Fage, Ghirardelli, Gold Medal, Goya, Grey Poupon, Heinz, Hellmann's, Hershey's,
  Hidden Valley, Hunt's, Huy Fong, Jif, Kerrygold, Kikkoman, King Arthur, Kraft, Land O Lakes,
  Lea & Perrins, Libby's, Maldon, McCormick, Morton, Mutti, Old El Paso, Philadelphia, Progresso,
  Quaker, Rao's, Red Boat, Skippy, Swanson, Sweet Baby Ray's, Trader Joe's`;

/** In a key, the name of a maker whose product is the usual kind. */
export const BRAND = new RegExp(
  String.raw`\b(?:${MAKERS.split(',').map(toKey).join('|')})\b(?: brand)?`,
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
