import type { FlaggedRecipe } from '@larder/contracts';
import { Ban, TriangleAlert } from 'lucide-react';
import { Badge } from '../../components/ui/badge.tsx';
import { useRecipeMarks } from './use-marks.ts';

const ORIGINS = { own: 'Your recipe', ai: 'Written by AI', library: null };

export function RecipeBadges({ recipe }: { recipe: FlaggedRecipe }) {
  const { neverAgain } = useRecipeMarks(recipe);
  const origin = ORIGINS[recipe.origin];
  return (
    <span className="mt-2.5 flex flex-wrap gap-1.5 empty:hidden">
      {recipe.allergyConflicts.length > 0 && (
        <Badge variant="destructive">
          <TriangleAlert aria-hidden /> Conflicts with your allergies
        </Badge>
      )}
      {recipe.dietConflicts.length > 0 && <Badge variant="warning">Outside your diet</Badge>}
      {recipe.incomplete && <Badge variant="warning">Incomplete</Badge>}
      {neverAgain && (
        <Badge variant="secondary">
          <Ban aria-hidden /> Never again
        </Badge>
      )}
      {origin && <Badge variant="tag">{origin}</Badge>}
    </span>
  );
}
