import type { RecipeMark } from '@larder/contracts';
import type { ApiFailure } from '../../lib/api-error.ts';
import { api } from '../../lib/api.ts';

export type MarkName = 'favorite' | 'neverAgain';

/** A recipe in a list, or a meal together with its plan. */
export interface Markable {
  id: string;
  name: string;
  dbId?: number | null;
  planId?: number;
  slotId?: string;
}

interface MarkChange {
  recipe: Markable;
  mark: MarkName;
  isOn: boolean;
}

type Marks = Partial<Record<string, Partial<RecipeMark>>>;

const PATHS = { favorite: 'favorite', neverAgain: 'never-again' };

/** Quick clicks are sent one after another, so that the last one is what the server keeps. */
let lastSent: unknown;
let unanswered = 0;
function inTurn(send: () => PromiseLike<{ error?: ApiFailure }> | { error?: ApiFailure }) {
  unanswered++;
  const sent = Promise.resolve(lastSent)
    .then(send)
    .finally(() => unanswered--);
  lastSent = sent;
  return sent.then(({ error }) => (error ? { error } : { data: null }));
}

/** A reply that is older than a click would flip its heart back. The click's answer asks again. */
const unlessOvertaken = <Data>(shown: Data, arrived: Data) => (unanswered > 0 ? shown : arrived);

function requestFor({ recipe: { id, name, dbId, planId, slotId }, mark, isOn }: MarkChange) {
  // Marking a meal saves it afresh, so that the copy is the one on screen.
  return dbId && !(planId && isOn)
    ? { url: `/api/recipes/${dbId}/${PATHS[mark]}`, body: { [mark]: isOn } }
    : { url: '/api/recipes', body: { id, name, planId: planId ?? null, slotId, [mark]: isOn } };
}

const marksApi = api.injectEndpoints({
  endpoints: (build) => ({
    recipeMarks: build.query<Marks, undefined>({
      query: () => '/api/recipes/marks',
      transformResponse: (marks: RecipeMark[]) =>
        Object.fromEntries(marks.map((mark) => [mark.id, mark])),
      merge: unlessOvertaken<Marks>,
      providesTags: [{ type: 'Recipes', id: 'marked' }],
    }),
    markRecipe: build.mutation<null, MarkChange>({
      queryFn: (change, _api, _options, send) =>
        inTurn(() => send({ method: 'POST', ...requestFor(change) })),
      onQueryStarted({ recipe, mark, isOn }, { dispatch, queryFulfilled }) {
        const patch = dispatch(
          marksApi.util.updateQueryData('recipeMarks', undefined, (marks) => {
            const before = marks[recipe.id];
            marks[recipe.id] = { ...(isOn ? { dbId: before?.dbId } : before), [mark]: isOn };
          }),
        );
        queryFulfilled.catch(patch.undo);
      },
      invalidatesTags: [{ type: 'Recipes', id: 'marked' }],
    }),
    isFavoritePlan: build.query<boolean, number>({
      query: (planId) => `/api/favorites/check/${planId}`,
      transformResponse: ({ isFavorited }: { isFavorited: boolean }) => isFavorited,
      merge: unlessOvertaken<boolean>,
      providesTags: ['FavoritePlans'],
    }),
    markPlan: build.mutation<null, { planId: number; isOn: boolean }>({
      queryFn: ({ planId, isOn }, _api, _options, send) =>
        inTurn(() =>
          send(
            isOn
              ? { method: 'POST', url: '/api/favorites', body: { mealPlanId: planId } }
              : { method: 'DELETE', url: `/api/favorites/${planId}` },
          ),
        ),
      onQueryStarted({ planId, isOn }, { dispatch, queryFulfilled }) {
        const patch = dispatch(marksApi.util.updateQueryData('isFavoritePlan', planId, () => isOn));
        queryFulfilled.catch(patch.undo);
      },
      invalidatesTags: ['FavoritePlans'],
    }),
  }),
});

export const { useRecipeMarksQuery, useIsFavoritePlanQuery } = marksApi;
export const { markRecipe, markPlan } = marksApi.endpoints;
