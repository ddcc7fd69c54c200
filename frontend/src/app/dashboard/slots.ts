import { lazy } from 'react';
import type { PlanSlots } from '../../lib/plan-slots.ts';

/** Features never import each other, so this is where they meet. Each part loads on demand. */
export const SLOTS: PlanSlots = {
  GroceryList: lazy(() => import('../../features/grocery/grocery-list.tsx')),
  PrintedList: lazy(() => import('../../features/grocery/printed-list.tsx')),
  OrderButton: lazy(() => import('../../features/stores/order-button.tsx')),
  FindStores: lazy(() => import('../../features/stores/find-stores.tsx')),
  PlanFavorite: lazy(() => import('../../features/catalog/plan-favorite.tsx')),
  MealFavorite: lazy(() => import('../../features/catalog/meal-favorite.tsx')),
  NeverAgainItem: lazy(() => import('../../features/catalog/never-again-item.tsx')),
  RecipePicker: lazy(() => import('../../features/catalog/recipe-picker.tsx')),
  MealEditing: lazy(() => import('../../features/editing/meal-editing.tsx')),
  EmptySlotEditing: lazy(() => import('../../features/editing/empty-slot-editing.tsx')),
  PlanEditing: lazy(() => import('../../features/editing/plan-editing.tsx')),
};
