import { shownIngredients } from '@larder/contracts/shown-ingredients';
import { clsx } from 'clsx';
import { formatNumber } from '../lib/format.ts';
import { NUTRIENTS, type ShownRecipe } from '../lib/recipe-text.ts';
import { isHighInSodium } from './recipe-facts.tsx';

interface RecipeBodyProps {
  recipe: ShownRecipe;
  /** For whom the amounts are, when that is more than the servings say. */
  amountsFor?: string;
  as?: 'h3' | 'h4' | 'h5';
  className?: string;
}

export function RecipeBody({
  recipe,
  amountsFor = `for ${recipe.servings}`,
  as: Heading = 'h3',
  className,
}: RecipeBodyProps) {
  const { nutrition, instructions, allergens = [] } = recipe;
  return (
    <div className={clsx('@container', className)}>
      <div className="grid gap-x-9 gap-y-6 @lg:grid-cols-[2fr_3fr]">
        <div className="min-w-0">
          <Heading className="eyebrow">Ingredients {amountsFor}</Heading>
          <ul className="mt-1.5 divide-y text-[0.9375rem]">
            {shownIngredients(recipe).map((text, index) => (
              <li key={index} className="py-1.5 print:py-0.5">
                {text}
              </li>
            ))}
          </ul>
          {allergens.length > 0 && (
            <p className="mt-2 text-sm text-muted-foreground">Contains {allergens.join(', ')}.</p>
          )}
        </div>
        <div className="min-w-0">
          <Heading className="eyebrow">Instructions</Heading>
          <ol className="mt-3 space-y-3 text-[0.9375rem]/6 print:space-y-1">
            {instructions.map((step, index) => (
              <li key={index} className="grid grid-cols-[1.75rem_minmax(0,1fr)]">
                <span aria-hidden className="font-display text-lg/6 text-accent">
                  {index + 1}
                </span>
                {step}
              </li>
            ))}
          </ol>
        </div>
      </div>
      <Heading className="eyebrow mt-6 print:mt-3">Per serving</Heading>
      <dl className="mt-2 grid grid-cols-3 gap-3 @lg:grid-cols-6">
        {NUTRIENTS.map(({ key, label, unit }) => (
          <div key={key}>
            <dt className="text-xs text-muted-foreground">{label}</dt>
            <dd
              className={clsx(
                'font-semibold tabular-nums',
                key === 'sodium' && isHighInSodium(nutrition.sodium) && 'text-warning',
              )}
            >
              {formatNumber(nutrition[key])} <span className="text-xs font-normal">{unit}</span>
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
