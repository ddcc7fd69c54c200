import { toKey, toWords } from '../vocabulary/words.ts';
import { SAME_MEANING } from './same-meaning.ts';

/** Words in the form in which a line and the catalogue's names are compared. */
export function lineWords(text: string): string[] {
  // Digits are no part of a word, yet they alone tell the kinds of milk and of ground beef apart.
  const spelled = text
    .replace(/\b1 ?%/g, 'lowfat')
    .replace(/\b2 ?%/g, 'twopercent')
    .replace(/\b[78]\d ?(% lean|\/ ?[123]\d\b)/gi, 'regular')
    .replace(/\b9\d ?(% lean|\/ ?\d{1,2}\b)/gi, 'lean');
  const key = SAME_MEANING.reduce((result, [from, to]) => result.replace(from, to), toKey(spelled));
  return key.split(' ').filter(Boolean);
}

/** Words that say how a food is cut, sized or sold, and never that it is another food. */
export const DESCRIPTORS = new Set(
  toWords(`a about aged all an and any as baby beaten best big bite blanched boiled boiling bone
    boneless bottled bruised bunch canned chilled choice chopped chunk chunky cleaned
    clove coarse coarsely cold cooked cooking cool cored cracked creamy crumbled crunchy
    crushed cube cubed cut dark defrosted deseeded destemmed deveined diagonally dice
    diced divided drained dried each extra fashioned favorite fillet filtered fine finely
    fire firm firmly flaked flaky floret for fresh freshly frozen good granulated grated
    ground half halved hand hard head heaping homemade hot hulled in inch into juiced
    juicy julienned jumbo kernel kosher large leaf lean leftover level light lightly lite
    loose loosely lowfat lukewarm mashed matchstick mature medium melted mild minced mini
    miniature more natural nice nonfat of old on optional organic overripe packed part
    partskim peeled petite picked piece pitted plain pounded pre prepared pressed pure
    purpose quality quartered quick raw real regular reserved rinsed ripe roasted room
    roughly runny scrubbed sea seeded seedless separated sharp shaved shelled shredded
    sifted size sized skin skinless slice sliced slivered small smashed smooth snipped
    soft softened spear sprig squeeze squeezed stalk steamed stem stemmed stick strip
    super taste temperature tepid thawed the thick thin thinly tidbit tightly tiny to
    toasted torn trimmed twopercent uncooked undrained unpeeled unsalted unsweetened very
    virgin warm washed wedge well whisked whole wide young your zest zested`),
);

/** Forms that a line has to ask for. Without the word, the plain product is meant. */
export const MARKED_FORMS = new Set(
  'canned frozen dried unsalted nonfat lowfat twopercent wholewheat glutenfree vegan smoked pickled deli'.split(
    ' ',
  ),
);
