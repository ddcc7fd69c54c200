import type { Meal, Plan } from '@larder/contracts';
import { ChefHat, ChevronDown, Repeat2 } from 'lucide-react';
import { lazy, useState } from 'react';
import { FoodPicture } from '../../components/food-picture.tsx';
import { RecipeFacts } from '../../components/recipe-facts.tsx';
import { Alert } from '../../components/ui/alert.tsx';
import { Badge } from '../../components/ui/badge.tsx';
import { Button } from '../../components/ui/button.tsx';
import { OnDemand } from '../../components/ui/on-demand.tsx';
import { usePlanSlots } from '../../lib/plan-slots.ts';
import { MEAL_LABELS, type MealType } from '../../lib/plan.ts';
import { leftoverNote } from './leftovers.ts';
import { MealRecipe } from './meal-recipe.tsx';

const CookMode = lazy(() => import('./cook/cook-mode.tsx'));

const ORIGINS = { ai: 'Written by AI', library: 'Library recipe', own: 'Your recipe' };

interface MealCardProps {
  plan: Plan;
  meal: Meal;
  type: MealType;
}

export function MealCard({ plan, meal, type }: MealCardProps) {
  const { MealEditing, MealFavorite } = usePlanSlots();
  const [isRecipeOpen, setIsRecipeOpen] = useState(false);
  const [isCooking, setIsCooking] = useState(false);
  const leftovers = leftoverNote(plan, meal);
  const conflicts = plan.allergyConflicts.filter(({ slotId }) => slotId === meal.slotId);
  return (
    <div className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-4 py-5 @xl:gap-x-6 @xl:py-6">
      <FoodPicture name={meal.name} className="size-16 @xl:row-span-2 @xl:size-24" />
      <div className="relative self-center @xl:self-start">
        <div className="flex flex-wrap items-baseline gap-x-2 pr-7">
          <h3 className="eyebrow text-accent">{MEAL_LABELS[type]}</h3>
          <p className="text-xs text-muted-foreground">{ORIGINS[meal.origin]}</p>
        </div>
        <h4 className="mt-0.5 font-display text-lg/snug @xl:text-[1.375rem]/snug">{meal.name}</h4>
        <div className="absolute -top-3.5 -right-2 flex">
          <MealFavorite plan={plan} meal={meal} />
        </div>
      </div>
      <div className="col-span-2 mt-2.5 space-y-2.5 @xl:col-span-1 @xl:mt-1">
        <p className="text-[0.9375rem] text-muted-foreground empty:hidden">{meal.description}</p>
        <RecipeFacts recipe={meal} />
        {leftovers && (
          <Badge variant="tag">
            <Repeat2 aria-hidden /> {leftovers}
          </Badge>
        )}
        {conflicts.map(({ message }) => (
          <Alert
            key={message}
            variant="destructive"
            role="note"
            className="p-3"
            title="Allergy conflict"
          >
            {message}
          </Alert>
        ))}
        <div className="flex min-h-10 flex-wrap items-center gap-x-1.5 gap-y-2 pt-1">
          <Button
            variant="secondary"
            size="sm"
            aria-expanded={isRecipeOpen}
            className="gap-1 pr-2.5 aria-expanded:*:rotate-180"
            onClick={() => setIsRecipeOpen(!isRecipeOpen)}
          >
            Recipe <ChevronDown aria-hidden />
          </Button>
          <Button
            variant="outline"
            size="sm"
            className="mr-auto @max-sm:size-9 @max-sm:p-0"
            onClick={() => setIsCooking(true)}
          >
            <ChefHat aria-hidden /> <span className="@max-sm:sr-only">Cook</span>
          </Button>
          <MealEditing plan={plan} meal={meal} />
        </div>
      </div>
      {isRecipeOpen && <MealRecipe meal={meal} />}
      {isCooking && (
        <OnDemand>
          <CookMode meal={meal} onClose={() => setIsCooking(false)} />
        </OnDemand>
      )}
    </div>
  );
}
