import type { CatalogRecipe } from '@larder/contracts';
import { useState } from 'react';
import { ConfirmDialog } from '../../../components/ui/confirm-dialog.tsx';
import { Dialog, DialogContent } from '../../../components/ui/dialog.tsx';
import { PasteStep } from './paste-step.tsx';
import { BLANK_FORM, formOfDraft } from './recipe-form-state.ts';
import { RecipeForm } from './recipe-form.tsx';

interface RecipeEditorProps {
  /** Left out for a new recipe. */
  recipe?: CatalogRecipe;
  onSaved: () => void;
  onCancel: () => void;
}

export function RecipeEditor({ recipe, onSaved, onCancel }: RecipeEditorProps) {
  const [opened] = useState(recipe?.draft && formOfDraft(recipe.draft));
  const [form, setForm] = useState(opened);
  const [pasted, setPasted] = useState('');
  const [isLeaving, setIsLeaving] = useState(false);
  const isChanged =
    pasted.trim() !== '' ||
    (form !== opened && JSON.stringify(form) !== JSON.stringify(BLANK_FORM));

  return (
    <Dialog open onOpenChange={() => (isChanged ? setIsLeaving(true) : onCancel())}>
      <DialogContent
        size="lg"
        title={recipe ? 'Edit recipe' : 'Add a recipe'}
        description={
          !form && 'Paste it from anywhere. Larder works out its nutrition, cost and allergens.'
        }
      >
        {form ? (
          <RecipeForm recipe={recipe} form={form} onChange={setForm} onSaved={onSaved} />
        ) : (
          <PasteStep text={pasted} onChange={setPasted} onRead={setForm} />
        )}
        <ConfirmDialog
          open={isLeaving}
          onOpenChange={setIsLeaving}
          title="Discard your changes?"
          description="What you typed has not been saved."
          confirmLabel="Discard"
          cancelLabel="Keep editing"
          destructive
          onConfirm={onCancel}
        />
      </DialogContent>
    </Dialog>
  );
}
