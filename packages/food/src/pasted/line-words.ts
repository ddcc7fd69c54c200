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
];

/** Words in the form in which a line and the catalogue's names are compared. */
export function lineWords(text: string): string[] {
  const key = SAME_MEANING.reduce((result, [from, to]) => result.replace(from, to), toKey(text));
  return key.split(' ').filter(Boolean);
}

/** Words that say how a food is cut, sized or sold, and never that it is another food. */
export const DESCRIPTORS = new Set(
  toWords(`a about all an and any as baby beaten big bite boiled boiling boneless canned chilled
    choice chopped chunk clove coarse coarsely cold cooked cooking cool cored cracked creamy crumbled
    crunchy crushed cube cubed cut deseeded deveined diced divided drained dried extra fashioned
    favorite fillet fine finely firm firmly flaked floret for fresh freshly frozen good granulated
    grated ground half halved hard heaping hot in instant into jumbo kernel kosher large leaf lean
    leftover level light lightly lite loosely lowfat lukewarm mashed medium melted mild minced
    natural nonfat of old organic packed part peeled piece pitted plain prepared pure purpose quality
    quartered quick raw regular rinsed ripe roasted room roughly sea seeded seedless sharp shelled
    shredded sifted size sized skinless slice sliced slivered small smooth soft softened sprig
    squeezed stalk steamed strip taste temperature thawed the thick thin thinly to toasted torn
    trimmed uncooked unsalted unsweetened very virgin warm washed wedge whole your`),
);

/** Forms that a line has to ask for. Without the word, the plain product is meant. */
export const MARKED_FORMS = new Set(
  'canned frozen dried unsalted nonfat lowfat wholewheat glutenfree vegan smoked pickled deli'.split(
    ' ',
  ),
);
