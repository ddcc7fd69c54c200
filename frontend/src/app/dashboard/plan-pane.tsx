import { lazy, type ComponentProps } from 'react';
import { MealFavorite } from '../../features/catalog/meal-favorite.tsx';
import { PlanFavorite } from '../../features/catalog/plan-favorite.tsx';
import { EmptySlotEditing } from '../../features/editing/empty-slot-editing.tsx';
import { MealEditing } from '../../features/editing/meal-editing.tsx';
import { PlanEditing } from '../../features/editing/plan-editing.tsx';
import { StoredPlan } from '../../features/plans/stored-plan.tsx';
import { OrderButton } from '../../features/stores/order-button.tsx';
import { PlanSlotsContext, type PlanSlots } from '../../lib/plan-slots.ts';

const SLOTS: PlanSlots = {
  OrderButton,
  PlanFavorite,
  MealFavorite,
  MealEditing,
  EmptySlotEditing,
  PlanEditing,
  GroceryList: lazy(() => import('../../features/grocery/grocery-list.tsx')),
  PrintedList: lazy(() => import('../../features/grocery/printed-list.tsx')),
  FindStores: lazy(() => import('../../features/stores/find-stores.tsx')),
  NeverAgainItem: lazy(() => import('../../features/catalog/never-again-item.tsx')),
  RecipePicker: lazy(() => import('../../features/catalog/recipe-picker.tsx')),
};

/** A plan with the parts that other features supply. Features never import each other, so they meet here. */
export default function PlanPane(props: ComponentProps<typeof StoredPlan>) {
  return (
    <PlanSlotsContext value={SLOTS}>
      <StoredPlan {...props} />
    </PlanSlotsContext>
  );
}
