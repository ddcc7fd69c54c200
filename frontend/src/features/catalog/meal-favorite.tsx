import type { Meal, Plan } from '@larder/contracts';
import { RecipeHeart } from './recipe-heart.tsx';

export function MealFavorite({ plan, meal }: { plan: Plan; meal: Meal }) {
  return <RecipeHeart recipe={{ ...meal, planId: plan.id }} />;
}
