import { originalCatalogue, type Catalogue, type Ingredient } from '../catalogue/catalogue.ts';
import { getOrCompute } from '../get-or-compute.ts';
import { gramsPerUnit } from '../measures/units.ts';
import { DESCRIPTORS, lineWords, MARKED_FORMS } from './line-words.ts';
import { CONTAINERS, type ParsedLine } from './parse-line.ts';

export interface FoodMatch {
  ingredient: Ingredient;
  /** 1 when the line holds a whole name of the food and no word that names another. */
  confidence: number;
}

interface Entry {
  ingredient: Ingredient;
  names: string[][];
  words: ReadonlySet<string>;
  /** Of its id and its name in the store, which tell twins apart. */
  ownWords: string[];
  idWords: string[];
}

const MAX_CANDIDATES = 5;
const WHOLE_NAME_CONFIDENCE = 0.2;

const entries = new WeakMap<Catalogue, Entry[]>();

function entriesOf(catalogue: Catalogue): Entry[] {
  const original = originalCatalogue(catalogue);
  return getOrCompute(entries, original, () =>
    Array.from(original.values(), (ingredient) => {
      const { id, name, shortName, aliases } = ingredient;
      const names = [id, name, shortName, ...aliases].map(lineWords);
      const ownWords = [...new Set([id, name].flatMap(lineWords))];
      return { ingredient, names, words: new Set(names.flat()), ownWords, idWords: lineWords(id) };
    }),
  );
}

/** The words that name the food. In "chicken or vegetable broth", the first is chicken broth. */
function namingPhrases(description: string): string[][] {
  const clauses = description.replace(/\([^()]*\)?/g, ' ').split(/[,;]| - | (?:for|such as|like) /);
  const namesFood = (text: string) => lineWords(text).some((word) => !DESCRIPTORS.has(word));
  const [first = [], second = []] = (clauses.find(namesFood) ?? description)
    .split(/ or |\//i)
    .filter(namesFood)
    .map(lineWords);
  const noun = second.length > 1 ? second.slice(-1) : [];
  return noun.length > 0 ? [[...first, ...noun], first] : [first];
}

/** What the amount suggests: a can is canned, and a teaspoon of an herb is the dried one. */
function fitOf({ ingredient, ownWords }: Entry, line: ParsedLine, said: ReadonlySet<string>) {
  const unit = line.unit?.unit ?? line.statedWeight?.unit ?? 'piece';
  const isSpoonful = unit === 'tsp' && !said.has('fresh');
  const isDriedBeans = ingredient.mainProtein && ownWords.includes('dried');
  const isCounted = unit === 'piece' && !CONTAINERS.includes(line.counter ?? '');
  return (
    (gramsPerUnit(ingredient, unit) ? 0 : -2) +
    (ingredient.staple && isSpoonful ? 3 : 0) +
    (ingredient.staple && (said.has('fresh') || isCounted) ? -2 : 0) +
    (isDriedBeans && !said.has('dried') && !said.has('cooked') && unit !== 'lb' ? -1 : 0)
  );
}

function rank(phrase: string[], line: ParsedLine, catalogue: Catalogue): FoodMatch[] {
  const said = new Set([...phrase, ...lineWords(`${line.counter ?? ''} ${line.description}`)]);
  const telling = phrase.filter((word) => !DESCRIPTORS.has(word));
  const needed = telling.length > 0 ? telling : phrase;
  return entriesOf(catalogue)
    .flatMap((entry) => {
      const explained = needed.filter((word) => entry.words.has(word)).length / needed.length;
      if (!(explained > 0)) return [];
      const whole = entry.names.filter((name) => name.every((word) => said.has(word)));
      const confidence = whole.length > 0 ? explained : explained * (1 - WHOLE_NAME_CONFIDENCE);
      const forms = entry.ownWords.filter((word) => MARKED_FORMS.has(word));
      const preference =
        fitOf(entry, line, said) +
        forms.reduce((sum, form) => sum + (said.has(form) ? 3 : -1), 0) +
        Math.max(0, ...whole.map((name) => name.length)) / 2 +
        // The last word is the food itself: "peanut oil" is an oil.
        (entry.words.has(needed.at(-1) ?? '') ? 4 : 0) -
        entry.idWords.filter((word) => !said.has(word) && !MARKED_FORMS.has(word)).length / 2;
      return { ingredient: entry.ingredient, confidence, preference };
    })
    .sort((a, b) => b.confidence - a.confidence || b.preference - a.preference)
    .slice(0, MAX_CANDIDATES);
}

/** The catalogue's foods that a line may mean, the likeliest first. */
export function matchFood(line: ParsedLine, catalogue: Catalogue): FoodMatch[] {
  const rankings = namingPhrases(line.description).map((phrase) => rank(phrase, line, catalogue));
  return rankings.find(([best]) => best?.confidence === 1) ?? rankings.at(-1) ?? [];
}
