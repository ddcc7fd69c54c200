import type { PlannedRecipe, RecipeDraft, RecipeMark } from '@larder/contracts';
import type { Recipe } from '@larder/food';
import type { Knex } from 'knex';

export type Mark = 'favorite' | 'neverAgain';

export interface RecipeCopy {
  recipe: Recipe;
  portion: PlannedRecipe['portion'] | null;
  draft: RecipeDraft | null;
}

export interface SavedRecipe extends RecipeCopy {
  dbId: number;
  revision: number;
  mark: Mark | null;
}

type Filter = Partial<{ id: number; recipe_id: string; mark: Mark; draft: string }>;

/** Recipes that are neither marked nor own are kept only so that a mark can be set again. */
const KEPT_UNMARKED = 100;

const COLUMNS = ['id as dbId', 'recipe', 'portion', 'draft', 'revision', 'mark'];
const MARK_COLUMNS = `id as "dbId", recipe_id as id,
  mark is not distinct from 'favorite' as favorite,
  mark is not distinct from 'neverAgain' as "neverAgain"`;
/** The planner has the library's recipes itself. */
const IS_PLANNABLE = `recipe->>'origin' <> 'library'
  and (mark = 'favorite' or draft is not null)
  and recipe->'lines' <> '[]' and coalesce(recipe->'unmatchedLines', '[]') = '[]'`;

const recipesOf = (db: Knex, userId: number) => db('recipes').where({ user_id: userId });

const copyColumns = ({ recipe, portion, draft }: RecipeCopy) => ({
  recipe_id: recipe.id,
  recipe: JSON.stringify(recipe),
  portion: portion && JSON.stringify(portion),
  draft: draft && JSON.stringify(draft),
});

/** The latest marked first. */
export const findRecipes = (db: Knex, userId: number, filter: Filter = {}) =>
  recipesOf(db, userId)
    .where(filter)
    .orderBy([
      { column: 'marked_at', order: 'desc' },
      { column: 'id', order: 'desc' },
    ])
    .select<SavedRecipe[]>(COLUMNS);

export const findRecipe = async (db: Knex, userId: number, filter: Filter) =>
  (await findRecipes(db, userId, filter)).at(0);

export const findMarks = (db: Knex, userId: number) =>
  recipesOf(db, userId).select<RecipeMark[]>(db.raw(MARK_COLUMNS));

/** As JSON text, in one statement: every generation waits for it. */
export async function findRecipeContext(db: Knex, userId: number) {
  const listOf = (column: string, condition: string) =>
    `coalesce(json_agg(${column} order by id) filter (where ${condition}), '[]')`;
  const { json } = await recipesOf(db, userId).first<{ json: string }>(
    db.raw(`json_build_object(
      'favoriteIds', ${listOf('recipe_id', `mark = 'favorite'`)},
      'neverAgainIds', ${listOf('recipe_id', `mark = 'neverAgain'`)},
      'recipes', ${listOf('recipe', IS_PLANNABLE)})::text as json`),
  );
  return json;
}

export const measureUsage = (db: Knex, userId: number) =>
  recipesOf(db, userId).first<{ own: number; marked: number; plannableBytes: number }>(
    db.raw(`count(draft)::int as own, count(mark)::int as marked,
      coalesce(sum(octet_length(recipe::text)) filter (where ${IS_PLANNABLE}), 0)::int as "plannableBytes"`),
  );

/** Saving a recipe again replaces the copy and keeps its id and its mark. */
export async function putRecipe(db: Knex, userId: number, copy: RecipeCopy) {
  const columns = copyColumns(copy);
  const [saved] = await db('recipes')
    .insert({ user_id: userId, ...columns })
    .onConflict(['user_id', 'recipe_id'])
    .merge({ ...columns, revision: db.raw('recipes.revision + 1') })
    .returning<SavedRecipe[]>(COLUMNS);
  if (!saved) throw new Error('The recipe was not stored');
  return saved;
}

export async function updateMark(db: Knex, userId: number, id: number, mark: Mark | null) {
  await recipesOf(db, userId).where({ id }).update({ mark, marked_at: db.fn.now() });
}

export async function pruneUnmarked(db: Knex, userId: number) {
  const oldest = recipesOf(db, userId)
    .where({ mark: null, draft: null })
    .orderBy('marked_at', 'desc')
    .offset(KEPT_UNMARKED)
    .select('id');
  await recipesOf(db, userId).whereIn('id', oldest).delete();
}

export const deleteOwnRecipe = async (db: Knex, userId: number, id: number) =>
  (await recipesOf(db, userId).where({ id }).whereNotNull('draft').delete()) > 0;
