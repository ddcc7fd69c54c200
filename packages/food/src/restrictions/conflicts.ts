import { getOrCompute } from '../get-or-compute.ts';
import type { Recipe } from '../recipes/recipe.ts';
import { textsOf } from '../recipes/render.ts';
import { lexiconOf, type Lexicon } from '../vocabulary/lexicon.ts';
import { findMentions } from '../vocabulary/mentions.ts';
import type { Trait } from '../vocabulary/traits.ts';
import { toKey } from '../vocabulary/words.ts';
import type { Restrictions, Rule } from './restrictions.ts';

export interface Conflict {
  kind: Rule['kind'];
  /** The tag as typed, or the diet. */
  rule: string;
  food: string;
  /** Absent when only the text names the food. */
  ingredientId?: string;
}

interface MealContents {
  ingredientIds: readonly string[];
  /** Name, description, tags and instructions. */
  texts: readonly string[];
}

interface Evidence {
  foods: { food: string; ingredientId?: string; traits: ReadonlySet<Trait> }[];
  /** Of all the foods together, which clears most recipes at a glance. */
  traits: ReadonlySet<Trait>;
  text: string;
}

function gatherEvidence({ ingredientIds, texts }: MealContents, lexicon: Lexicon): Evidence {
  const ids = [...new Set(ingredientIds)];
  const held = ids.flatMap((id) => lexicon.profiles.get(id) ?? []);
  // A stored meal may hold a food that the catalogue has dropped. Its id still names it.
  const text = [...texts, ...ids.filter((id) => !lexicon.profiles.has(id))].join('\n');
  const foods = [
    ...held.map(({ id, name, traits }) => ({ food: name, ingredientId: id, traits })),
    ...findMentions(text, held, lexicon)
      .filter(({ traits }) => traits.length > 0)
      .map(({ name, traits }) => ({ food: name.text, traits: new Set(traits) })),
  ];
  return { foods, traits: new Set(foods.flatMap(({ traits }) => [...traits])), text };
}

function conflictsWith(rule: Rule, evidence: Evidence): Conflict[] {
  const breaks = ({ traits }: Pick<Evidence, 'traits'>) =>
    rule.traits.some((trait) => traits.has(trait));
  const found = breaks(evidence) ? evidence.foods.filter(breaks) : [];
  const ingredients = found.filter(({ ingredientId }) => ingredientId);
  const about = { kind: rule.kind, rule: rule.label };
  if (ingredients.length > 0) {
    return ingredients.map(({ food, ingredientId = '' }) => ({ ...about, food, ingredientId }));
  }
  const words = rule.words.length > 0 ? ` ${toKey(evidence.text)} ` : '';
  const named = new Set([
    ...found.map(({ food }) => food),
    ...rule.words.filter((word) => words.includes(` ${word} `)),
  ]);
  return Array.from(named, (food) => ({ ...about, food }));
}

/** For a stored meal, which has rendered text and no recipe. */
export function findMealConflicts(meal: MealContents, restrictions: Restrictions): Conflict[] {
  if (restrictions.rules.length === 0) return [];
  const evidence = gatherEvidence(meal, lexiconOf(restrictions.catalogue));
  return restrictions.rules.flatMap((rule) => conflictsWith(rule, evidence));
}

const knownEvidence = new WeakMap<Lexicon, WeakMap<Recipe, Evidence>>();

export function findRecipeConflicts(
  recipe: Recipe,
  { rules, catalogue }: Restrictions,
): Conflict[] {
  if (rules.length === 0) return [];
  const lexicon = lexiconOf(catalogue);
  const known = getOrCompute(knownEvidence, lexicon, () => new WeakMap());
  const evidence = getOrCompute(known, recipe, () => {
    const ingredientIds = recipe.lines.map(({ ingredientId }) => ingredientId);
    return gatherEvidence({ ingredientIds, texts: textsOf(recipe, catalogue) }, lexicon);
  });
  return rules.flatMap((rule) => conflictsWith(rule, evidence));
}
