import { toKey, toWords } from '../vocabulary/words.ts';

const SAME_MEANING: [RegExp, string][] = [
  [/\b(no salt( added)?|(low|lower|reduced|less) (sodium|salt)|unsalted|salt free)\b/g, 'unsalted'],
  [/\b(non ?fat|fat free|skimmed|skim)\b/g, 'nonfat'],
  [/\b(low ?fat|reduced fat)\b/g, 'lowfat'],
  [/\b(whole ?wheat|whole ?grain|wholemeal)\b/g, 'wholewheat'],
  [/\bgluten free\b/g, 'glutenfree'],
  [/\b(can|tin|tinned)\b/g, 'canned'],
  [/\bdry\b/g, 'dried'],
  [/\bstock\b/g, 'broth'],
  [/\b(full fat|free range|grass fed|wild caught|store bought)\b/g, 'regular'],
  [/\b(non ?stick )?(cooking )?spray\b/g, 'oil'],
  [/\brotisserie\b/g, 'cooked'],
  [/(?<=\b(lemon|lime|orange) )(peel|rind)\b/g, 'zest'],
  // Words that only repeat what the name beside them says.
  [
    /\bsalad (?=dressing)|(?<=zucchini) squash|(?<=pita) pocket|(?<=wholewheat) flour(?= tortilla)/g,
    '',
  ],
  [/\bslivered\b/g, 'sliced'],
  [/\bcornflour\b/g, 'cornstarch'],
  [/\b(caster|superfine)\b/g, 'granulated'],
  [/\bunbleached\b/g, 'plain'],
];

/** Words in the form in which a line and the catalogue's names are compared. */
export function lineWords(text: string): string[] {
  // Digits are no part of a word, yet they alone tell the kinds of milk and of ground beef apart.
  const spelled = text
    .replace(/\b1 ?%/g, 'lowfat')
    .replace(/\b2 ?%/g, 'twopercent')
    .replace(/\b[78]\d ?% lean/gi, 'regular');
  const key = SAME_MEANING.reduce((result, [from, to]) => result.replace(from, to), toKey(spelled));
  return key.split(' ').filter(Boolean);
}

/** Words that say how a food is cut, sized or sold, and never that it is another food. */
export const DESCRIPTORS = new Set(
  toWords(`a about all an and any as baby beaten big bite blanched boiled boiling bone boneless
    bunch canned chilled choice chopped chunk chunky cleaned clove coarse coarsely cold
    cooked cooking cool cored cracked creamy crumbled crunchy crushed cube cubed cut dark
    defrosted deseeded deveined diced divided drained dried each extra fashioned favorite
    fillet fine finely fire firm firmly flaked flaky floret for fresh freshly frozen good
    granulated grated ground half halved hard head heaping homemade hot hulled in inch
    into juiced julienned jumbo kernel kosher large leaf lean leftover level light lightly
    lite loosely lowfat lukewarm mashed medium melted mild minced mini miniature more
    natural nonfat of old on optional organic overripe packed part peeled petite piece
    pitted plain prepared pressed pure purpose quality quartered quick raw real regular
    rinsed ripe roasted room roughly scrubbed sea seeded seedless separated sharp shaved
    shelled shredded sifted size sized skin skinless slice sliced slivered small smooth
    soft softened sprig squeezed stalk steamed stemmed stick strip taste temperature
    thawed the thick thin thinly tidbit to toasted torn trimmed twopercent uncooked
    undrained unpeeled unsalted unsweetened very virgin warm washed wedge whisked whole
    your zest zested`),
);

/** Forms that a line has to ask for. Without the word, the plain product is meant. */
export const MARKED_FORMS = new Set(
  'canned frozen dried unsalted nonfat lowfat twopercent wholewheat glutenfree vegan smoked pickled deli'.split(
    ' ',
  ),
);
