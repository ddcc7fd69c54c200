export const NUMBER_WORDS = 'one two three four five six seven eight nine ten eleven twelve'.split(
  ' ',
);

export const AMOUNT = String.raw`(?:\d{1,5} \d\/\d|\d{1,2}\/\d{1,2}|\d{0,5} ?[¼-¾⅐-⅞]|\d{0,5}\.\d{1,4}|\d{1,5})`;
export const UNIT = String.raw`(?:cups?|tbsps?|tsps?|tablespoons?|teaspoons?|fl\.? ?oz|oz|ounces?|lbs?|pounds?|g|grams?|kg|ml|l)\b\.?`;
const SIZE = String.raw`${AMOUNT}[- ]?(?:inch(?:es)?\b|in\.|cm\b|["”″])`;

const pattern = (source: string) => new RegExp(source, 'i');

/** In order: each rewrites a way of giving an amount into one that the parser knows. */
const REWRITES: [RegExp, string][] = [
  [/⁄/g, '/'],
  [/ ?\(\$[\d.]+\**\)|[*®™]/g, ''],
  [/^optional\b[:,]? ?(.*)/i, '$1, optional'],
  [/^(juice|zest)(?: and \w+)? (?:of|from) (.*)/i, '$2, $1'],
  [/^(about|approximately|approx\.?|around|roughly|~) ?/i, ''],
  [/\b(scant|heaping|heaped|rounded|level|generous) /i, ''],
  [/^(?:a )?half(?: of)?(?: an?)? (?!(and|&) half)/i, '1/2 '],
  [/^(?:a )?quarter(?: of)?(?: an?)? /i, '1/4 '],
  [/^(?:a )?couple(?: of)? /i, '2 '],
  [/^an? (?!few|little|bit)/i, '1 '],
  [/^(?=(small |large |big )?(pinch|dash)\b)\1/i, '1 '],
  [/^(\d+) and a half\b/i, '$1 1/2'],
  [/^(\d+)(?:-| and | ?& ?)(\d\/\d)/, '$1 $2'],
  [/^(\d+),(\d{3})\b/, '$1$2'],
  [/^(\d+),(\d{1,2})(?!\d)/, '$1.$2'],
  [/^([\d.]+)-(?=ounce|oz|pound|lb)/i, '$1 '],
  [/^(\d+) ?[x×] (?=\D)/i, '$1 '],
  [/(?<=[\d¼-¾] ?)(tbs|tbls?|tblsp|tbsps|tablespoonfuls?)\b/i, 'tbsp'],
  [/(?<=[\d¼-¾] ?)(tsps|teaspoonfuls?)\b/i, 'tsp'],
  [/(?<=\d ?)(gr|gms?|grammes?)\b/i, 'g'],
  [/(?<=\d ?)(kilos?|kgs)\b/i, 'kg'],
  [/(?<=\d ?)litres?\b/i, 'liter'],
  // "200g/7oz": the second is the same amount again.
  [pattern(String.raw`^(${AMOUNT} ?${UNIT}) ?\/ ?${AMOUNT} ?${UNIT}( ${AMOUNT} ?oz)?`), '$1'],
  // "8 (6-inch) tortillas" are eight tortillas.
  [pattern(String.raw`^(\d+) \(?${SIZE}\)? (?!piece|knob)`), '$1 '],
  [pattern(String.raw`^1 (\d)[- ]inch (?=piece|knob)`), '$1-inch '],
  [/(?<=\binch )knob\b/i, 'piece'],
  // The amount after the food: "Onion - 1 large", "butter (2 tbsp)".
  [
    pattern(
      String.raw`^([a-z]\D*?)(?: [-–—] |: ?| ?\()(${AMOUNT}(?: ?[-–] ?${AMOUNT})?(?: ?${UNIT}| [a-z]+)?)\)?( \(.*\)|, .*)?$`,
    ),
    '$2 $1$3',
  ],
];

export function spellAmount(text: string): string {
  const withDigit = text.replace(/(?<=^|\b(?:of|from|about) )[a-z]+(?= )/gi, (word) =>
    String(NUMBER_WORDS.indexOf(word.toLowerCase()) + 1 || word),
  );
  return REWRITES.reduce((result, [from, to]) => result.replace(from, to), withDigit).replace(
    /^(\d+|1\/2) dozen\b/i,
    (_, dozens: string) => String(dozens === '1/2' ? 6 : Number(dozens) * 12),
  );
}
