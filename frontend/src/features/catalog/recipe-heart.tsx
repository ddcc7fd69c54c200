import { HeartButton } from './heart-button.tsx';
import type { Markable } from './marks-api.ts';
import { useRecipeMarks } from './use-marks.ts';

export function RecipeHeart({ recipe }: { recipe: Markable }) {
  const { favorite, toggleFavorite } = useRecipeMarks(recipe);
  return (
    <HeartButton isOn={favorite} aria-label={`Favorite ${recipe.name}`} onClick={toggleFavorite} />
  );
}
