import { Button } from '../../../components/ui/button.tsx';
import { DialogFooter } from '../../../components/ui/dialog.tsx';
import { Field } from '../../../components/ui/field.tsx';
import { Textarea } from '../../../components/ui/input.tsx';
import { errorMessage } from '../../../lib/api-error.ts';
import { withFormValues } from '../../../lib/form-values.ts';
import { useSplitRecipeTextMutation } from '../catalog-api.ts';
import { BLANK_FORM, formOfParts, type FormState } from './recipe-form-state.ts';

const EXAMPLE = `Sunday Lentil Soup
Serves 4

1 cup lentils
2 carrots, diced
1 (14.5 oz) can diced tomatoes
…`;

interface PasteStepProps {
  text: string;
  onChange: (text: string) => void;
  onRead: (form: FormState) => void;
}

export function PasteStep({ text, onChange, onRead }: PasteStepProps) {
  const [split, { data, error, isLoading }] = useSplitRecipeTextMutation();
  const foundNothing =
    data?.ingredientLines.length === 0 &&
    'No ingredients were found. Paste the recipe’s text, not a link to it, with one ingredient to a line.';

  async function read() {
    const { data: parts } = await split(text);
    if (parts?.ingredientLines.length) onRead(formOfParts(parts));
  }

  return (
    <form onSubmit={withFormValues(read)}>
      <Field label="Recipe text" error={error ? errorMessage(error) : foundNothing}>
        <Textarea
          autoFocus
          rows={12}
          placeholder={EXAMPLE}
          value={text}
          onChange={(event) => onChange(event.target.value)}
        />
      </Field>
      <DialogFooter>
        <Button variant="outline" onClick={() => onRead({ ...BLANK_FORM, lines: text })}>
          Type it in instead
        </Button>
        <Button type="submit" loading={isLoading}>
          Read recipe
        </Button>
      </DialogFooter>
    </form>
  );
}
