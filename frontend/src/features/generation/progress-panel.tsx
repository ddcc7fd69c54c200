import type { GenerationStep } from '@larder/contracts';
import { clsx } from 'clsx';
import { Check, LoaderCircle } from 'lucide-react';
import { Plate } from '../../components/ui/picture.tsx';
import { useSite } from '../../lib/site.ts';

const STEP_LABELS: Record<GenerationStep, string> = {
  planning: 'Planning your meals',
  recipes: 'Preparing the recipes',
  budget: 'Balancing budget and nutrition',
  groceries: 'Building the grocery list and costs',
  finalizing: 'Finalizing your plan',
};

const AI_NOTICE =
  "AI is working on your meal plan. This often takes a few seconds, and longer for a complex plan or when the AI is busy. We're creating recipes, calculating nutrition, and optimizing for your budget.";
const LIBRARY_NOTICE =
  "We're choosing recipes, calculating nutrition, and optimizing for your budget. This usually takes a second or two.";

export function ProgressPanel({ step = 'planning' }: { step?: GenerationStep }) {
  const site = useSite();
  const current = Object.keys(STEP_LABELS).indexOf(step);
  return (
    <div className="card flex flex-col items-center py-10 text-center sm:py-14">
      <Plate name="pot" className="size-28" />
      <h2 className="mt-5 text-2xl">Making your meal plan</h2>
      <p className="mt-2 max-w-md text-pretty text-muted-foreground">
        {site && (site.modelConfigured ? AI_NOTICE : LIBRARY_NOTICE)}
      </p>
      <ol aria-label="Progress" className="mt-7 space-y-3 text-left">
        {Object.values(STEP_LABELS).map((label, index) => (
          <li
            key={label}
            aria-current={index === current ? 'step' : undefined}
            className="flex items-center gap-3 text-muted-foreground aria-[current]:font-semibold aria-[current]:text-foreground"
          >
            <span
              aria-hidden
              className={clsx(
                'grid size-7 shrink-0 place-items-center rounded-full text-sm',
                index < current ? 'bg-primary text-primary-foreground' : 'bg-muted',
              )}
            >
              {index < current && <Check className="size-4" />}
              {index === current && <LoaderCircle className="size-4 animate-spin" />}
              {index > current && index + 1}
            </span>
            {label}
          </li>
        ))}
      </ol>
      <p role="status" className="sr-only">
        Step {current + 1} of 5: {STEP_LABELS[step]}
      </p>
    </div>
  );
}
