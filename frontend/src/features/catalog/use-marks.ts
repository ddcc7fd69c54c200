import { toast, type ToastMessage } from '../../components/ui/toast.ts';
import { isApiFailure } from '../../lib/api-error.ts';
import { useApiDispatch } from '../../lib/api.ts';
import { reportFailure } from '../../lib/report-failure.ts';
import {
  markPlan,
  markRecipe,
  useRecipeMarksQuery,
  type Markable,
  type MarkName,
} from './marks-api.ts';

function reportFavoriteFailure(error: unknown) {
  const description =
    isApiFailure(error) && error.code === 'limit_reached'
      ? error.message
      : 'Failed to update favorite status. Please try again.';
  toast({ title: 'Error', description, variant: 'destructive' });
}

const REPORT_FAILURE: Record<MarkName, (error: unknown) => void> = {
  favorite: reportFavoriteFailure,
  neverAgain: reportFailure('Error'),
};

const offerUndo = (message: ToastMessage, undo: () => void) =>
  toast({ ...message, action: { label: 'Undo', onClick: undo } });

/** Changes are dispatched, not tied to a component: a menu or a card is gone before they end. */
export function useRecipeMarks(recipe: Markable) {
  const dispatch = useApiDispatch();
  const { marks } = useRecipeMarksQuery(undefined, {
    selectFromResult: ({ data }) => ({ marks: data?.[recipe.id] }),
  });
  const { favorite = false, neverAgain = false, dbId = recipe.dbId } = marks ?? {};

  function set(mark: MarkName, isOn: boolean, onDone?: () => void) {
    dispatch(markRecipe.initiate({ recipe: { ...recipe, dbId }, mark, isOn }))
      .unwrap()
      .then(onDone, REPORT_FAILURE[mark]);
  }

  return {
    favorite,
    neverAgain,
    toggleFavorite: () =>
      set('favorite', !favorite, () => {
        if (!favorite) return;
        offerUndo({ title: 'Removed from favorites', description: recipe.name }, () =>
          set('favorite', true),
        );
      }),
    toggleNeverAgain: () =>
      set('neverAgain', !neverAgain, () =>
        offerUndo(
          neverAgain
            ? { title: 'Allowed again', description: `New plans may include ${recipe.name}.` }
            : { title: 'Never again', description: `New plans will leave out ${recipe.name}.` },
          () => (favorite ? set('favorite', true) : set('neverAgain', neverAgain)),
        ),
      ),
  };
}

export function useSetFavoritePlan(planId: number) {
  const dispatch = useApiDispatch();
  return function set(isOn: boolean) {
    dispatch(markPlan.initiate({ planId, isOn }))
      .unwrap()
      .then(() => {
        if (!isOn) offerUndo({ title: 'Removed from favorites' }, () => set(true));
      }, reportFavoriteFailure);
  };
}
