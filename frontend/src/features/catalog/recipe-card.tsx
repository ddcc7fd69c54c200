import type { FlaggedRecipe } from '@larder/contracts';
import { memo, useId } from 'react';
import { FoodPicture } from '../../components/food-picture.tsx';
import { RecipeFacts } from '../../components/recipe-facts.tsx';
import { Button } from '../../components/ui/button.tsx';
import { RecipeBadges } from './recipe-badges.tsx';
import { RecipeHeart } from './recipe-heart.tsx';
import { useRecipeMarks } from './use-marks.ts';

interface RecipeCardProps {
  recipe: FlaggedRecipe;
  onOpen: (recipe: FlaggedRecipe) => void;
}

/** Memoised, so that typing in the search box redraws no card. */
export const RecipeCard = memo(function RecipeCard({ recipe, onOpen }: RecipeCardProps) {
  const titleId = useId();
  const { neverAgain, toggleNeverAgain } = useRecipeMarks(recipe);
  return (
    <li className="card flex flex-col">
      <div className="flex items-center gap-3.5">
        <FoodPicture name={recipe.name} />
        <div className="min-w-0">
          {recipe.cuisine && <p className="eyebrow">{recipe.cuisine}</p>}
          <h3 id={titleId} className="line-clamp-3 text-lg/snug">
            {recipe.name}
          </h3>
        </div>
      </div>
      <p className="mt-3 line-clamp-2 text-sm text-muted-foreground">
        {recipe.description || recipe.ingredients.map(({ name }) => name).join(' · ')}
      </p>
      <RecipeBadges recipe={recipe} />
      <RecipeFacts recipe={recipe} className="mt-auto grid! grid-cols-[auto_1fr] gap-x-5 pt-3" />
      <div className="mt-4 flex flex-wrap items-center justify-between gap-2">
        <Button
          variant="secondary"
          size="sm"
          aria-describedby={titleId}
          onClick={() => onOpen(recipe)}
        >
          View Recipe
        </Button>
        {neverAgain ? (
          <Button variant="outline" size="sm" aria-describedby={titleId} onClick={toggleNeverAgain}>
            Allow again
          </Button>
        ) : (
          <RecipeHeart recipe={recipe} />
        )}
      </div>
    </li>
  );
});
