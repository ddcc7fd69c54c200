import type { PlannedRecipe, PostedRecipe, RecipeMark } from '@larder/contracts';
import { recipeSchema, type Restrictions } from '@larder/food';
import { invalid, notFound } from '@larder/service-kit';
import type { Knex } from 'knex';
import { draftOfPosted, draftOfRecipe } from '../own-recipes/drafts.ts';
import { isOwnRecipeId, keepOwnRecipe } from '../own-recipes/own-recipe.service.ts';
import { asWritten } from './describe-recipe.ts';
import { findLibraryRecipe, forHousehold } from './library.ts';
import { changeWithinLimits } from './limits.ts';
import { findRecipe, putRecipe, updateMark, type Mark, type SavedRecipe } from './recipe.store.ts';

type MarkChanges = Partial<Record<Mark, boolean>>;

interface Saving {
  posted: PostedRecipe;
  planned: PlannedRecipe | null;
  restrictions: Restrictions;
}

const noSuchRecipe = () => notFound('There is no such recipe.');

async function requireRecipe(db: Knex, userId: number, id: number) {
  const saved = await findRecipe(db, userId, { id });
  if (!saved) throw noSuchRecipe();
  return saved;
}

/** Setting one mark clears the other; clearing one leaves the other alone. */
function markAfter(current: Mark | null, changes: MarkChanges): Mark | null {
  if (changes.favorite && changes.neverAgain)
    throw invalid('A recipe cannot be both a favorite and "never again".');
  if (changes.favorite) return 'favorite';
  if (changes.neverAgain) return 'neverAgain';
  return current && changes[current] === false ? null : current;
}

async function applyMarks(db: Knex, userId: number, saved: SavedRecipe, changes: MarkChanges) {
  const mark = markAfter(saved.mark, changes);
  if (mark !== saved.mark) await updateMark(db, userId, saved.dbId, mark);
  return { ...saved, mark };
}

/** The copy comes from a source that Larder trusts, or is computed from the posted text. */
async function keepCopy(db: Knex, userId: number, { posted, planned, restrictions }: Saving) {
  const { id = '', dbId } = posted;
  if (dbId) return requireRecipe(db, userId, dbId);
  const saved = await findRecipe(db, userId, { recipe_id: id });
  if (saved?.draft) return saved;
  if (planned) {
    const recipe = recipeSchema.parse(planned.recipe);
    return recipe.origin === 'own'
      ? putRecipe(db, userId, { recipe, portion: null, draft: draftOfRecipe(recipe) })
      : putRecipe(db, userId, { recipe, portion: planned.portion, draft: null });
  }
  const inLibrary = findLibraryRecipe(id);
  if (saved && (saved.mark || !inLibrary)) return saved;
  if (inLibrary) return putRecipe(db, userId, asWritten(forHousehold(inLibrary, restrictions)));
  if (isOwnRecipeId(id) || (id && posted.ingredients.length === 0)) throw noSuchRecipe();
  return keepOwnRecipe(db, userId, draftOfPosted(posted));
}

export const saveRecipe = (db: Knex, userId: number, saving: Saving) =>
  changeWithinLimits(db, userId, async (trx) =>
    applyMarks(trx, userId, await keepCopy(trx, userId, saving), saving.posted),
  );

export const markRecipe = (db: Knex, userId: number, id: number, changes: MarkChanges) =>
  changeWithinLimits(db, userId, async (trx): Promise<RecipeMark> => {
    const saved = await requireRecipe(trx, userId, id);
    const { recipe, mark } = await applyMarks(trx, userId, saved, changes);
    return {
      dbId: id,
      id: recipe.id,
      favorite: mark === 'favorite',
      neverAgain: mark === 'neverAgain',
    };
  });
