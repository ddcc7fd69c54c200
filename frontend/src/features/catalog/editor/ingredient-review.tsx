import { skipToken } from '@reduxjs/toolkit/query';
import { Alert } from '../../../components/ui/alert.tsx';
import { Button } from '../../../components/ui/button.tsx';
import { Skeleton } from '../../../components/ui/skeleton.tsx';
import { errorMessage } from '../../../lib/api-error.ts';
import { countOf, formatDollars, formatNumber } from '../../../lib/format.ts';
import { useRecipePreviewQuery, type Preview } from '../catalog-api.ts';
import { ReadLine } from './read-line.tsx';
import { linesOf, type FormState } from './recipe-form-state.ts';
import { useSettled } from './use-settled.ts';

function Figures({ preview, hasServings }: { preview: Preview; hasServings: boolean }) {
  const { cost, nutrition, allergens, lines } = preview;
  const open = lines.filter(({ status }) => status !== 'matched').length;
  return (
    <div role="status" className="mt-2 border-t px-3 pt-3 text-sm">
      <p>
        <b>{hasServings ? 'Per serving:' : 'In all:'}</b> {formatDollars(cost)} ·{' '}
        {formatNumber(nutrition.calories)} kcal · {formatNumber(nutrition.sodium)} mg sodium
      </p>
      {allergens.length > 0 && <p>Contains {allergens.join(', ')}.</p>}
      {open > 0 && (
        <p className="mt-1 text-muted-foreground">
          {countOf(open, 'line is', 'lines are')} not counted yet. You can save the recipe now, but
          it is not planned until every line is.
        </p>
      )}
    </div>
  );
}

interface IngredientReviewProps {
  form: FormState;
  onChoose: (text: string, ingredientId: string) => void;
}

export function IngredientReview({ form, onChoose }: IngredientReviewProps) {
  const lines = linesOf(useSettled(form.lines), form.chosenFoods);
  const servings = Number(useSettled(form.servings));
  const hasServings = Number.isInteger(servings) && servings >= 1 && servings <= 100;
  const { data, error, refetch } = useRecipePreviewQuery(
    lines.length > 0 ? { lines, servings: hasServings ? servings : 1 } : skipToken,
  );

  if (lines.length === 0) {
    return (
      <p className="grid place-items-center rounded-2xl border border-dashed p-6 text-center text-sm text-muted-foreground">
        As you type, each line is matched to a food that Larder can count.
      </p>
    );
  }
  if (error) {
    const retry = (
      <Button variant="outline" size="sm" onClick={() => void refetch()}>
        Try Again
      </Button>
    );
    return (
      <Alert variant="warning" title="The ingredients could not be read" action={retry}>
        {errorMessage(error)}
      </Alert>
    );
  }
  if (!data) return <Skeleton className="min-h-40 rounded-2xl" />;
  return (
    <div className="min-w-0 rounded-2xl border p-1.5 pb-4">
      <h3 className="eyebrow px-3 pt-2.5 pb-1">How Larder reads them</h3>
      <ul className="space-y-0.5">
        {data.lines.map((line, index) => (
          <ReadLine key={index} line={line} onChoose={(id) => onChoose(line.text, id)} />
        ))}
      </ul>
      <Figures preview={data} hasServings={hasServings} />
    </div>
  );
}
