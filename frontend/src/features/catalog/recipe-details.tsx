import type { FlaggedRecipe } from '@larder/contracts';
import { Ban, Download, Pencil, Trash2, Undo2 } from 'lucide-react';
import { RecipeBody } from '../../components/recipe-body.tsx';
import { RecipeFacts } from '../../components/recipe-facts.tsx';
import { Alert } from '../../components/ui/alert.tsx';
import { Button } from '../../components/ui/button.tsx';
import { DialogContent } from '../../components/ui/dialog.tsx';
import { downloadRecipe } from '../../lib/recipe-text.ts';
import { useRecipeMarks } from './use-marks.ts';

interface RecipeDetailsProps {
  recipe: FlaggedRecipe;
  onEdit: () => void;
  onDelete: () => void;
}

export function RecipeDetails({ recipe, onEdit, onDelete }: RecipeDetailsProps) {
  const { neverAgain, toggleNeverAgain } = useRecipeMarks(recipe);
  const { allergyConflicts, dietConflicts, unmatchedLines } = recipe;
  const whole = {
    ...recipe,
    ingredients: [
      ...recipe.ingredients,
      ...unmatchedLines.map((line) => ({ text: `${line} (not counted)` })),
    ],
  };
  return (
    <DialogContent size="lg" title={recipe.name} description={recipe.description}>
      <RecipeFacts recipe={recipe} />
      <div className="mt-4 space-y-3 empty:hidden">
        {allergyConflicts.length > 0 && (
          <Alert variant="destructive" title="Conflicts with your allergies">
            {allergyConflicts.join(' ')}
          </Alert>
        )}
        {dietConflicts.length > 0 && (
          <Alert variant="warning" title="Outside your diet">
            {dietConflicts.join(' ')}
          </Alert>
        )}
        {recipe.incomplete && (
          <Alert variant="warning" title="Incomplete, so it is not planned">
            Its nutrition, cost and allergens leave out the lines marked “not counted”.
          </Alert>
        )}
      </div>
      <RecipeBody recipe={whole} className="mt-6" />
      <div className="mt-6 flex flex-wrap gap-2 border-t pt-5">
        {recipe.draft && (
          <Button size="sm" onClick={onEdit}>
            <Pencil aria-hidden /> Edit
          </Button>
        )}
        <Button variant="outline" size="sm" onClick={() => downloadRecipe(whole)}>
          <Download aria-hidden /> Download
        </Button>
        <Button variant="outline" size="sm" onClick={toggleNeverAgain}>
          {neverAgain ? <Undo2 aria-hidden /> : <Ban aria-hidden />}
          {neverAgain ? 'Allow again' : 'Never again'}
        </Button>
        {recipe.draft && (
          <Button
            variant="ghost"
            size="sm"
            className="text-destructive sm:ml-auto"
            onClick={onDelete}
          >
            <Trash2 aria-hidden /> Delete
          </Button>
        )}
      </div>
    </DialogContent>
  );
}
