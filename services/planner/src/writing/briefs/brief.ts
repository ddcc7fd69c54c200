import type { MealType } from '@larder/food';

/** One serving's figures. A limit is null where the household has none. */
export interface ServingTargets {
  calories: number;
  sodiumMg: number;
  sodiumIsLimit: boolean;
  carbs: { grams: number; net: boolean } | null;
}

/** What the model is asked for one meal, and what its reply is held to. */
export interface Brief {
  meal: MealType;
  targets: ServingTargets;
  prompt: string;
}

export const BRIEF_SERVINGS = 4;
