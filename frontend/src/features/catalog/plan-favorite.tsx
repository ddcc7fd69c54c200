import { HeartButton } from './heart-button.tsx';
import { useIsFavoritePlanQuery } from './marks-api.ts';
import { useSetFavoritePlan } from './use-marks.ts';

export function PlanFavorite({ planId }: { planId: number }) {
  const { currentData: isFavorite = false } = useIsFavoritePlanQuery(planId);
  const setFavorite = useSetFavoritePlan(planId);
  return (
    <HeartButton
      isOn={isFavorite}
      aria-label="Favorite this plan"
      onClick={() => setFavorite(!isFavorite)}
    />
  );
}
