import type { Meal } from '@larder/contracts';
import { Download } from 'lucide-react';
import { RecipeBody } from '../../components/recipe-body.tsx';
import { Badge } from '../../components/ui/badge.tsx';
import { Button } from '../../components/ui/button.tsx';
import { tagLabel } from '../../lib/plan.ts';
import { downloadRecipe } from '../../lib/recipe-text.ts';
import { amountsFor } from './leftovers.ts';

export function MealRecipe({ meal }: { meal: Meal }) {
  const tags = new Set([meal.cuisine ?? [], meal.tags].flat().map(tagLabel));
  return (
    <div className="col-span-2 mt-5 rounded-2xl bg-background p-4 @xl:p-6">
      <RecipeBody recipe={meal} amountsFor={amountsFor(meal)} as="h5" />
      <div className="mt-5 flex flex-wrap items-center justify-between gap-3">
        <Button variant="outline" size="sm" onClick={() => downloadRecipe(meal)}>
          <Download aria-hidden /> Download recipe
        </Button>
        <div className="flex flex-wrap gap-1.5 empty:hidden">
          {[...tags].map((tag) => (
            <Badge key={tag} variant="tag">
              {tag}
            </Badge>
          ))}
        </div>
      </div>
    </div>
  );
}
