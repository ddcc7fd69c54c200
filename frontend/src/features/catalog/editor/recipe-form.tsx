import type { CatalogRecipe } from '@larder/contracts';
import { useEffect, useRef } from 'react';
import { Alert } from '../../../components/ui/alert.tsx';
import { Button } from '../../../components/ui/button.tsx';
import { DialogClose, DialogFooter } from '../../../components/ui/dialog.tsx';
import { toast } from '../../../components/ui/toast.ts';
import { errorMessage, fieldErrors, isApiFailure } from '../../../lib/api-error.ts';
import { withFormValues } from '../../../lib/form-values.ts';
import { useSaveOwnRecipeMutation } from '../catalog-api.ts';
import { RecipeFields } from './recipe-fields.tsx';
import { draftOfForm, type FormState } from './recipe-form-state.ts';

interface RecipeFormProps {
  recipe?: CatalogRecipe;
  form: FormState;
  onChange: (form: FormState) => void;
  onSaved: () => void;
}

export function RecipeForm({ recipe, form, onChange, onSaved }: RecipeFormProps) {
  const [saveRecipe, { error, isLoading }] = useSaveOwnRecipeMutation();
  const element = useRef<HTMLFormElement>(null);
  const newerRevision = isApiFailure(error) && error.code === 'conflict' && Number(error.revision);

  useEffect(() => {
    element.current?.querySelector<HTMLElement>('[aria-invalid]')?.focus();
  }, [error]);

  async function save(revision: number | undefined) {
    const { data } = await saveRecipe({ ...draftOfForm(form), dbId: recipe?.dbId, revision });
    if (!data) return;
    toast(
      data.incomplete
        ? { title: 'Saved as incomplete', description: 'Match its other lines to have it planned.' }
        : { title: 'Recipe saved', description: `New plans can include ${data.name}.` },
    );
    onSaved();
  }

  return (
    <form ref={element} noValidate onSubmit={withFormValues(() => save(recipe?.draft?.revision))}>
      <RecipeFields
        form={form}
        errors={fieldErrors(error)}
        onChange={(change) => onChange({ ...form, ...change })}
      />
      {error && (
        <Alert
          variant="destructive"
          title="Not saved"
          className="mt-5"
          action={
            newerRevision && (
              <Button variant="outline" size="sm" onClick={() => void save(newerRevision)}>
                Replace it with this version
              </Button>
            )
          }
        >
          {errorMessage(error)}
        </Alert>
      )}
      <DialogFooter>
        <DialogClose asChild>
          <Button variant="outline">Cancel</Button>
        </DialogClose>
        <Button type="submit" loading={isLoading}>
          Save recipe
        </Button>
      </DialogFooter>
    </form>
  );
}
