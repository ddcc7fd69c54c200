import type { ProblemCode, Recipe } from '@larder/food';

export interface Objection {
  code:
    | ProblemCode
    | 'invalid-json'
    | 'markup'
    | 'claim'
    | 'forbidden-food'
    | 'too-slow'
    | 'off-brief'
    | 'duplicate';
  message: string;
}

/** Letters of other scripts could spell an allergen that no check would read. */
const NOT_PLAIN = /[^ -~À-ÖØ-öø-žơưạ-ỹ°¼½¾⅓⅔⅛×–—‘’“”]|[<>\\`*#@=^_|~$]/u;
const LINK = /:\/\/|\bwww\.|\w\.(?:com|net|org|io|ly)\b/i;
const BRACKET = /[{}[\]]/;
const CLAIM =
  /\b(?:(?!hands|stress|fuss|lump)\w+-free|(?:gluten|dairy|nut|egg|soy|wheat|sugar|salt) free|free (?:of|from)|allerg\w+|celiac|safe for|vegan|vegetarian|keto|(?:low|high|reduced)[- ](?:in )?(?:sodium|salt|carb|fat|calorie|protein|fiber)|\d+ ?(?:kcal|calories|mg)|\d+ ?(?:g|grams) (?:of )?(?:protein|fiber|carbs|fat)|salt substitute|potassium)/i;

/** Model text is plain prose, and carries no figure or safety claim. */
export function checkText({ name, description, lines, steps }: Recipe): Objection[] {
  const labels = [name, description, ...lines.map(({ preparation }) => preparation ?? '')];
  const prose = [...labels, ...steps.map((step) => step.replace(/\{\+?[a-z0-9#-]+\}/g, ','))].join(
    '. ',
  );
  const markup = NOT_PLAIN.exec(prose) ?? LINK.exec(prose) ?? BRACKET.exec(labels.join());
  if (markup) {
    return [{ code: 'markup', message: `Write plain text, without ${JSON.stringify(markup[0])}.` }];
  }
  const claim = CLAIM.exec(prose);
  if (!claim) return [];
  return [{ code: 'claim', message: `Make no claim on health or diet, such as "${claim[0]}".` }];
}
