import type { PlanContent, PlanEdit } from '@larder/contracts';
import { adaptRecipe, loadLibrary, type Recipe } from '@larder/food';
import type { PlanBasis } from '../basis.ts';
import { needsLowSodium } from '../generate/household.ts';
import { restrictionsOf } from '../restrictions.ts';
import { EditError } from './edit-error.ts';
import { requestToday, type Editing } from './editing.ts';
import { lock, move, skip, swap } from './rearrange.ts';
import { assemble, changedSlotIds, findForbiddenFood, refuseIfUnsafe, review } from './review.ts';
import { findPot, requirePot, requireSlot } from './slots.ts';

interface EditedPlan {
  basis: PlanBasis;
  content: PlanContent;
  /** Such as "Skipped Lentil Soup". */
  summary: string;
  /** The rules that the edit breaks. It may be kept once the user has confirmed them. */
  warnings: string[];
}

/** With the substitutions that the household needs. What none makes safe is left to the checker. */
function requireRecipe(editing: Editing, recipeId: string): Recipe {
  const recipe = [
    ...loadLibrary(),
    ...(editing.choices?.ownRecipes ?? []),
    ...editing.basis.meals.map((meal) => meal.recipe),
  ].find(({ id }) => id === recipeId);
  if (!recipe) throw new EditError('no_such_recipe', 'There is no such recipe.');
  if (recipe.unmatchedLines?.length) {
    throw new EditError(
      'incomplete_recipe',
      `${recipe.name} has a line that matches no ingredient, so its allergens cannot be checked. Complete the recipe first.`,
    );
  }
  const request = requestToday(editing);
  const adapt = (dislikes: string[]) =>
    adaptRecipe(recipe, restrictionsOf({ ...request, dislikes }), {
      lowSodium: needsLowSodium(request),
    });
  return adapt(request.dislikes) ?? adapt([]) ?? recipe;
}

function rearrange(editing: Editing, edit: PlanEdit): { basis: PlanBasis; summary: string } {
  const { basis } = editing;
  const slot = requireSlot(basis, edit.slotId);
  if (edit.type === 'swap') {
    const recipe = requireRecipe(editing, edit.recipeId);
    const summary = `${findPot(basis, slot) ? 'Swapped in' : 'Added'} ${recipe.name}`;
    return { basis: swap(basis, slot, recipe), summary };
  }
  const { name } = requirePot(basis, slot).recipe;
  switch (edit.type) {
    case 'move':
      return {
        basis: move(basis, slot, requireSlot(basis, edit.toSlotId)),
        summary: `Moved ${name}`,
      };
    case 'skip':
      return { basis: skip(basis, slot), summary: `Skipped ${name}` };
    case 'lock':
      return {
        basis: lock(basis, slot, edit.locked),
        summary: `${edit.locked ? 'Locked' : 'Unlocked'} ${name}`,
      };
  }
}

/** The plan after an edit that the checker has seen. Throws an EditError for one that is refused. */
export function editPlan(editing: Editing, edit: PlanEdit): EditedPlan {
  const { basis, summary } = rearrange(editing, edit);
  const isChoice = edit.type === 'swap' || (edit.type === 'lock' && edit.locked);
  const { plan, unsafe, warnings } = review(
    editing,
    assemble(editing.basis),
    basis,
    isChoice ? [edit.slotId] : [],
  );
  refuseIfUnsafe(unsafe);
  // A lock changes no food, so it has nothing to confirm.
  return { basis, content: plan.content, summary, warnings: edit.type === 'lock' ? [] : warnings };
}

/** The meals as they were, shopped for with the pantry and prices that the plan has now. */
export function restorePlan(editing: Editing, earlier: PlanBasis) {
  const { pantryGrams, prices } = editing.basis;
  const plan = assemble({ ...earlier, pantryGrams, prices });
  const returning = changedSlotIds(assemble(editing.basis), plan);
  refuseIfUnsafe(findForbiddenFood(editing, plan, returning));
  return plan;
}
