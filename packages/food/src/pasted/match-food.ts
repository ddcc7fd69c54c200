import type { Catalogue, Ingredient } from '../catalogue/catalogue.ts';
import { indexOf, isSpice, KIND_SECTIONS, respell, type Entry } from './food-index.ts';
import { namesFood } from './food-phrase.ts';
import { DESCRIPTORS, lineWords, MARKED_FORMS } from './line-words.ts';
import { measureLine } from './measure-line.ts';
import type { ParsedLine } from './parse-line.ts';

interface FoodMatch {
  ingredient: Ingredient;
  /** 1 when the line holds a whole name of the food and no word that names another. */
  confidence: number;
  /** The line asks for less fat or salt than the catalogue's kind has. */
  isRicher: boolean;
}

const MAX_CANDIDATES = 5;
/** What is left of the confidence for a part of a name, a misspelling, or another form. */
const DOUBT = 0.8;
const MAX_ALTERNATIVES = 4;

const LEANER = ['unsalted', 'nonfat', 'lowfat', 'partskim', 'lite', 'light'];
/** "Peas" may well be frozen and "beans" canned, but "bread" is hardly gluten-free. */
const UNASKED_FORM_COST: Partial<Record<string, number>> = { frozen: 1, dried: 1, canned: 1.5 };
const KNIFE_WORK = ['chopped', 'diced', 'shredded', 'chunk'];
const FRESH_SIGNS = ['fresh', 'grated', 'minced', 'chopped', 'sprig'];
/** Made from a food and named after it, so that "peanut or canola oil" holds no peanuts. */
const PRODUCTS = /^(oil|broth|bouillon|flour|juice|vinegar|extract|milk|butter|powder|sauce)$/;
const SOURCE_SECTIONS = /^(Produce|Meat|Frozen|Grains|Nuts)/;

/** A can of a food that the catalogue has only fresh, or a fresh herb that it has only dried. */
function isOtherForm({ ingredient, words }: Entry, said: ReadonlySet<string>) {
  if (ingredient.staple) return said.has('fresh') && words.has('dried');
  const lacks = (form: string) => said.has(form) && !words.has(form);
  const isFresh = KIND_SECTIONS.includes(ingredient.section) || ingredient.section === 'Frozen';
  return (isFresh && lacks('dried')) || ((isFresh || words.has('dried')) && lacks('canned'));
}

/** "1 chicken" is no breast, and "3 lb turkey breast" is not from the deli counter. */
function isUnaskedCut({ ingredient, idWords }: Entry, line: ParsedLine, said: ReadonlySet<string>) {
  if (idWords.includes('deli')) return !['deli', 'sliced', 'slice'].some((word) => said.has(word));
  const isCounted = !line.unit && !line.statedWeight && !line.counter;
  return (
    ingredient.section === 'Meat & Seafood' && isCounted && !idWords.every((word) => said.has(word))
  );
}

/** "1 cup diced peppers" is no black pepper. */
function isTooMuchSpice(ingredient: Ingredient, { quantity, unit }: ParsedLine) {
  const isBulk =
    unit?.unit === 'lb' || (unit?.unit === 'cup' && (quantity ?? 0) * unit.amount > 0.25);
  return isBulk && isSpice(ingredient);
}

/** What the amount suggests: a teaspoon of an herb is the dried one, and a cup of beans canned. */
function fitOf({ ingredient, ownWords }: Entry, line: ParsedLine, said: ReadonlySet<string>) {
  const isDriedBeans = ingredient.mainProtein && ownWords.includes('dried');
  const isCondiment = !ingredient.staple && ingredient.section === 'Condiments & Oils';
  const isFreshMeat = ingredient.section === 'Meat & Seafood';
  return (
    (line.quantity === null || measureLine(line, ingredient) ? 0 : -4) +
    (ingredient.staple && said.has('spoonful') ? 3 : 0) +
    (isCondiment && said.has('spoonful') ? 4 : 0) +
    (ingredient.staple && (said.has('fresh') || (line.quantity && !line.unit)) ? -2 : 0) +
    (isTooMuchSpice(ingredient, line) ? -6 : 0) +
    (isDriedBeans && !said.has('dried') && line.unit?.unit !== 'lb' ? -1 : 0) +
    (said.has('nonfat') && ownWords.includes('lowfat') ? 3 : 0) +
    (isFreshMeat && said.has('cooked') ? 1 : 0)
  );
}

/** "Ground almonds" is a name of almond flour, but "chopped tomatoes" may be any tomatoes. */
function isExactName({ ingredient, names }: Entry, phrase: string[], said: ReadonlySet<string>) {
  // A quarter teaspoon of "red pepper" is the spice.
  if (said.has('spoonful') && ingredient.section === 'Produce') return false;
  // A remark may change the form: "black beans, low-sodium".
  if ([...MARKED_FORMS].some((form) => said.has(form) !== phrase.includes(form))) return false;
  if (phrase.length < 2 || phrase.some((word) => KNIFE_WORK.includes(word))) return false;
  return names.some((name) => name.join() === phrase.join());
}

function wordsSaid(phrase: string[], line: ParsedLine) {
  const ownAsides = line.food.asides.filter((aside) => !/^or\b/i.test(aside));
  const ownClauses = line.food.clauses.filter((clause) => !/^or\b/i.test(clause));
  const around = [line.counter ?? '', ...ownClauses, ...ownAsides].join(' ');
  const said = new Set([...phrase, ...lineWords(around)]);
  for (const word of lineWords(line.food.name)) if (DESCRIPTORS.has(word)) said.add(word);
  // "Fresh or frozen" is taken as fresh.
  if (said.has('fresh')) for (const form of ['canned', 'dried', 'frozen']) said.delete(form);
  if (!phrase.includes('dried') && /\b(and|pat|patted|squeezed) dr(y|ied)/i.test(around))
    said.delete('dried');
  if (line.unit?.unit === 'tsp' && !FRESH_SIGNS.some((sign) => said.has(sign)))
    said.add('spoonful').add('ground');
  return said;
}

function rank(written: string[], line: ParsedLine, catalogue: Catalogue): FoodMatch[] {
  const { entries, words } = indexOf(catalogue);
  const phrase = written.map((word) => respell(word, words));
  const isRespelled = phrase.some((word, index) => word !== written[index]);
  const said = wordsSaid(phrase, line);
  const telling = phrase.filter((word) => !DESCRIPTORS.has(word));
  const needed = telling.length > 0 ? telling : phrase;
  return entries
    .flatMap((entry) => {
      const explained = needed.filter((word) => entry.words.has(word)).length / needed.length;
      if (!(explained > 0)) return [];
      const whole = entry.names.filter((name) => name.every((word) => said.has(word)));
      const doubts = [
        whole.length === 0,
        isRespelled,
        isOtherForm(entry, said) ||
          isUnaskedCut(entry, line, said) ||
          isTooMuchSpice(entry.ingredient, line),
      ].filter(Boolean);
      const forms = entry.ownWords.filter((word) => MARKED_FORMS.has(word));
      const preference =
        fitOf(entry, line, said) +
        (isExactName(entry, phrase, said) ? 5 : 0) +
        forms.reduce(
          (sum, form) => sum + (said.has(form) ? 3 : -(UNASKED_FORM_COST[form] ?? 2)),
          0,
        ) +
        Math.max(0, ...whole.map((name) => name.length)) / 2 +
        // The last word is the food itself: "peanut oil" is an oil.
        (entry.words.has(needed.at(-1) ?? '') ? 4 : 0) -
        entry.idWords.filter((word) => !said.has(word) && !MARKED_FORMS.has(word)).length * 1.25;
      const { ingredient } = entry;
      const isRicher = LEANER.some((word) => said.has(word) && !entry.words.has(word));
      return { ingredient, confidence: explained * DOUBT ** doubts.length, isRicher, preference };
    })
    .sort((a, b) => b.confidence - a.confidence || b.preference - a.preference)
    .slice(0, MAX_CANDIDATES);
}

/** The catalogue's foods that a line may mean, the likeliest first. */
export function matchFood(line: ParsedLine, catalogue: Catalogue): FoodMatch[] {
  const { name } = line.food;
  const named = name.split(/ or |\//i).filter(namesFood);
  const [first = lineWords(name), ...others] = named.slice(0, MAX_ALTERNATIVES).map(lineWords);
  const rankOf = (phrase: string[]) => rank(phrase, line, catalogue);
  const alone = rankOf(first);

  // In "chicken or vegetable broth", the first is chicken broth.
  const noun = others.findLast((other) => other.length > 1)?.at(-1);
  if (noun === undefined) return [alone, ...others.map(rankOf)].find(isSure) ?? alone;
  const withNoun = rankOf([...first, noun]);
  const isSource = PRODUCTS.test(noun) && SOURCE_SECTIONS.test(alone[0]?.ingredient.section ?? '');
  const rankings = [withNoun, isSource ? [] : alone, ...others.map(rankOf)];
  return rankings.find(isSure) ?? (isSource ? withNoun : alone);
}

const isSure = ([best]: FoodMatch[]) => best?.confidence === 1;
