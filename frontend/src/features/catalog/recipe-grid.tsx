import type { FlaggedRecipe } from '@larder/contracts';
import { useCallback, useState } from 'react';
import { ConfirmDialog } from '../../components/ui/confirm-dialog.tsx';
import { Dialog } from '../../components/ui/dialog.tsx';
import { toast } from '../../components/ui/toast.ts';
import { errorMessage } from '../../lib/api-error.ts';
import { useDeleteOwnRecipeMutation } from './catalog-api.ts';
import { RecipeEditor } from './editor/recipe-editor.tsx';
import { RecipeCard } from './recipe-card.tsx';
import { RecipeDetails } from './recipe-details.tsx';

interface Opened {
  recipe: FlaggedRecipe;
  to: 'read' | 'edit' | 'delete';
}

export function RecipeGrid({ recipes }: { recipes: FlaggedRecipe[] }) {
  const [opened, setOpened] = useState<Opened | null>(null);
  const [deleteRecipe, deletion] = useDeleteOwnRecipeMutation();
  const read = useCallback((recipe: FlaggedRecipe) => setOpened({ recipe, to: 'read' }), []);
  const close = () => setOpened(null);

  async function remove({ dbId, name }: FlaggedRecipe) {
    if (!dbId) return;
    const { error } = await deleteRecipe(dbId);
    close();
    toast(
      error
        ? { title: 'Unable to delete', description: errorMessage(error), variant: 'destructive' }
        : { title: 'Recipe deleted', description: name },
    );
  }

  return (
    <>
      <ul className="grid gap-4 sm:grid-cols-2 lg:grid-cols-3 lg:gap-6">
        {recipes.map((recipe) => (
          <RecipeCard key={recipe.id} recipe={recipe} onOpen={read} />
        ))}
      </ul>
      {opened && (
        <Dialog open onOpenChange={close}>
          <RecipeDetails
            recipe={recipes.find(({ id }) => id === opened.recipe.id) ?? opened.recipe}
            onEdit={() => setOpened({ ...opened, to: 'edit' })}
            onDelete={() => setOpened({ ...opened, to: 'delete' })}
          />
        </Dialog>
      )}
      {opened?.to === 'edit' && (
        <RecipeEditor
          recipe={opened.recipe}
          onSaved={close}
          onCancel={() => setOpened({ ...opened, to: 'read' })}
        />
      )}
      {opened?.to === 'delete' && (
        <ConfirmDialog
          open
          onOpenChange={() => setOpened({ ...opened, to: 'read' })}
          title="Delete this recipe?"
          description={`${opened.recipe.name} will be gone. Plans that already hold it keep their copy.`}
          confirmLabel="Delete recipe"
          destructive
          loading={deletion.isLoading}
          onConfirm={() => void remove(opened.recipe)}
        />
      )}
    </>
  );
}
