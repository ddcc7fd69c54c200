import type { Meal, Plan } from '@larder/contracts';
import { createContext, use, type ComponentType } from 'react';
import type { MealType } from './plan.ts';

type OfPlan = ComponentType<{ plan: Plan }>;
type OfMeal = ComponentType<{ plan: Plan; meal: Meal }>;

/** The parts of a plan's view that other features supply. */
export interface PlanSlots {
  GroceryList: OfPlan;
  PrintedList: OfPlan;
  OrderButton: OfPlan;
  FindStores: OfPlan;
  PlanFavorite: ComponentType<{ planId: number }>;
  MealFavorite: OfMeal;
  /** An item for a meal's menu. */
  NeverAgainItem: OfMeal;
  RecipePicker: ComponentType<{
    meal: MealType;
    onPick: (recipeId: string) => void;
    disabled?: boolean;
  }>;
  /** Swap, lock and the menu with move and skip. */
  MealEditing: OfMeal;
  EmptySlotEditing: ComponentType<{ plan: Plan; slotId: string }>;
  /** Undo, and regenerating what is not locked. */
  PlanEditing: OfPlan;
}

export const PlanSlotsContext = createContext<PlanSlots | null>(null);

export function usePlanSlots(): PlanSlots {
  const slots = use(PlanSlotsContext);
  if (!slots) throw new Error('A plan is shown outside PlanSlotsContext.');
  return slots;
}
