import type { Catalogue } from '../catalogue/catalogue.ts';
import { ALLERGENS, INGREDIENT_DIETS } from '../catalogue/ingredient-schema.ts';
import { lexiconOf } from '../vocabulary/lexicon.ts';
import { findMentions } from '../vocabulary/mentions.ts';
import type { Kind } from '../vocabulary/traits.ts';
import type { Problem } from './problem.ts';
import type { Recipe } from './recipe.ts';
import { textsOf } from './render.ts';
import {
  fillPlaceholders,
  isSaltKey,
  keysIn,
  namesSaltOutsideClause,
  resolveSaltClauses,
} from './step-template.ts';

const SAFETY_KINDS: Kind[] = [...ALLERGENS, ...INGREDIENT_DIETS.map((diet): Kind => `not-${diet}`)];

const NUMBER = String.raw`(?:\d+|[¼½¾⅓⅔⅛]|two|three|four|five|six|seven|eight|ten|twelve)`;
const MEASURE = String.raw`(?:cups?|tablespoons?|teaspoons?|tbsp|tsp|ounces?|oz|pounds?|lbs?|grams?|ml|quarts?|cans?)`;
const COUNTED = String.raw`(?:patties|balls|meatballs|bowls|plates|portions|servings|jars|glasses|wells|pancakes|rounds|skewers|muffins|burgers|tacos|wraps|sandwiches|fritters|mounds)`;
const FROZEN_AMOUNT = new RegExp(
  String.raw`(?<!\w)(?:(?:${NUMBER}|one|half a) ${MEASURE}\b|${NUMBER} (?:equal |small |large )?${COUNTED}\b|${NUMBER} \{)`,
  'gi',
);
/** An amount for each piece or person holds at any scale. */
const PER_ITEM = /\b(per|each|apiece|at a time|every)\b/i;

const BANNED_WORDING = [
  ['vague-wording', /\b(to taste|optional(ly)?|if desired|if you like|if using|or substitute)\b/i],
  [
    'uncountable-method',
    /\b(deep[- ]fr\w+|brine the|salted (boiling )?water|discard the marinade)/i,
  ],
] as const;

function lintFrozenAmounts(steps: readonly string[]): Problem[] {
  return steps
    .flatMap((step) => step.split(/[.;] /))
    .filter((sentence) => !PER_ITEM.test(sentence))
    .flatMap((sentence) => sentence.match(FROZEN_AMOUNT) ?? [])
    .map((amount) => ({
      code: 'frozen-amount',
      message: `"${amount}" in a step would be wrong once the recipe is scaled.`,
    }));
}

function lintSalt({ steps, baking }: Recipe): Problem[] {
  const problems: Problem[] = [];
  for (const step of steps) {
    const bare = resolveSaltClauses(step, (clause) => {
      if (!keysIn(clause).some(isSaltKey)) {
        problems.push({ code: 'bad-brackets', message: `[${clause}] names no salt.` });
      }
      return false;
    });
    const prose = fillPlaceholders(bare, () => '');
    if (/[[\]{}]/.test(prose)) {
      problems.push({ code: 'bad-brackets', message: `A bracket is not closed in "${step}"` });
    }
    if (!baking && (namesSaltOutsideClause(step) || /\bsalt\b(?!-)/i.test(prose))) {
      problems.push({
        code: 'salt-not-removable',
        message: `Salt must be a placeholder inside [square brackets] in "${step}"`,
      });
    }
  }
  return problems;
}

function lintUnused({ lines, steps }: Recipe): Problem[] {
  const saltless = steps.flatMap((step) => keysIn(resolveSaltClauses(step, () => false)));
  const used = new Set([...saltless, ...steps.flatMap(keysIn).filter(isSaltKey)]);
  return lines
    .filter(({ key }) => !used.has(key))
    .map(({ key }) => ({
      code: 'unused-ingredient',
      message: `No step uses {${key}} outside square brackets.`,
    }));
}

function lintFoodsNamed(recipe: Recipe, catalogue: Catalogue): Problem[] {
  const lexicon = lexiconOf(catalogue);
  const held = recipe.lines.flatMap(({ ingredientId }) => lexicon.profiles.get(ingredientId) ?? []);
  const absent = SAFETY_KINDS.filter((kind) => !held.some(({ traits }) => traits.has(kind)));
  const mentionsIn = (texts: string[]) => findMentions(texts.join('\n'), held, lexicon);
  const problems = new Map<string, Problem>();
  for (const { name, traits } of mentionsIn(textsOf(recipe, catalogue))) {
    const implied = absent.filter((kind) => traits.includes(kind));
    if (implied.length === 0) continue;
    problems.set(name.key, {
      code: 'misleading-text',
      message: `"${name.text}" suggests what no ingredient is or holds: ${implied.join(', ')}.`,
    });
  }
  const prose = recipe.steps.map((step) => fillPlaceholders(step, () => ','));
  for (const { name, held: isListed } of mentionsIn(prose)) {
    if (isListed || name.sense !== 'food') continue;
    problems.set(name.key, {
      code: 'unlisted-food',
      message: `A step names "${name.text}", which is not in the list.`,
    });
  }
  return [...problems.values()];
}

export function lintWording(recipe: Recipe, catalogue: Catalogue): Problem[] {
  const text = [...recipe.steps, ...recipe.lines.map((line) => line.preparation ?? '')].join('\n');
  const banned = BANNED_WORDING.flatMap(([code, pattern]): Problem[] => {
    const match = pattern.exec(text);
    return match ? [{ code, message: `"${match[0]}" leaves what is eaten unknown.` }] : [];
  });
  return [
    ...lintUnused(recipe),
    ...lintFoodsNamed(recipe, catalogue),
    ...lintFrozenAmounts(recipe.steps),
    ...lintSalt(recipe),
    ...banned,
  ];
}
