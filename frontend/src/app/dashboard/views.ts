import { BookOpen, CalendarDays, CookingPot, Heart, Refrigerator, Star } from 'lucide-react';
import { lazy } from 'react';

export const GENERATE_VIEW = { id: 'generate', label: 'Generate Meal Plan', Icon: CookingPot };

/** The other tabs, by their `view` in the address. */
export const VIEWS = [
  {
    id: 'favorite-plans',
    label: 'Favorite Plans',
    Icon: Star,
    Content: lazy(() => import('../../features/catalog/favorite-plans.tsx')),
  },
  {
    id: 'favorite-recipes',
    label: 'Favorite Recipes',
    Icon: Heart,
    Content: lazy(() => import('../../features/catalog/favorite-recipes.tsx')),
  },
  {
    id: 'meal-plans',
    label: 'Meal Plans',
    Icon: CalendarDays,
    Content: lazy(() => import('../../features/history/history.tsx')),
  },
  {
    id: 'recipes',
    label: 'Recipes',
    Icon: BookOpen,
    Content: lazy(() => import('../../features/catalog/recipes.tsx')),
  },
  {
    id: 'pantry',
    label: 'Pantry',
    Icon: Refrigerator,
    Content: lazy(() => import('../../features/grocery/pantry.tsx')),
  },
];
