/** One size of a dish. Nutrients are per person, leftovers included; grams feed everyone. */
export interface Portion {
  calories: number;
  /** With the salt that may be left out left out. */
  sodiumMg: number;
  saltSodiumMg: number;
  /** Whichever carbohydrate the days limit. */
  carbs: number;
  protein: number;
  fiber: number;
  produceGrams: number;
  /** The part that is eaten on the slot's `leftoverDay`. */
  leftoverShare: number;
  /** How far this size lies outside the usual range; 0 for most. */
  stretch: number;
  /** Foods that are charged by the gram. */
  looseCents: number;
  /** Parallel to the dish's `foods`. */
  grams: Float64Array;
}

export interface Dish {
  /** Dishes of one recipe share this number across menus. */
  recipe: number;
  /** Indexes of the foods that are bought in packages, dearest first. */
  foods: Int32Array;
  /** In rising order of the calories eaten on the day of cooking. Never empty. */
  portions: readonly Portion[];
  /** Bit d is set when the dish may be cooked on day d. */
  dayMask: number;
  /** The main protein, or -1. */
  protein: number;
  /** Indexes into `traitWeights`: what makes two dishes feel alike. */
  traits: readonly number[];
  /** Higher is better. One point is a mild preference. */
  appeal: number;
}

/** A locked meal is a slot whose menu has one dish in one portion. */
export interface Slot {
  day: number;
  course: number;
  menu: number;
  /** The day that eats the rest of this meal, or -1. */
  leftoverDay: number;
}

export interface RepeatLimit {
  maxUses: number;
  windowDays: number;
}

export interface Course {
  recipeLimit: RepeatLimit;
  proteinLimit: RepeatLimit | null;
  /** The appeal lost by a repeat that the limits allow. */
  repeatWeight: number;
}

export interface Day {
  calories: number;
  caloriesMin: number;
  caloriesMax: number;
  sodiumMaxMg: number;
  /** Above this, salt has to be cut, which costs appeal. */
  seasonedSodiumMg: number;
  carbsMax: number;
  proteinMin: number;
}

/** Limits over the whole plan. */
export interface Balance {
  proteinPerCalorie: number;
  fiberPerCalorie: number;
  producePerCalorie: number;
  sodiumMaxMg: number;
}

export interface Food {
  /** From one to three sizes. */
  packages: readonly { grams: number; cents: number }[];
  pantryGrams: number;
  /** Bit d is set when day d starts a run of days that can share a package. Day 0 always does. */
  runStarts: number;
}

export interface Problem {
  /** At most 30, so that a set of days fits one integer. */
  days: readonly Day[];
  courses: readonly Course[];
  slots: readonly Slot[];
  menus: readonly (readonly Dish[])[];
  recipeCount: number;
  proteinCount: number;
  traitWeights: readonly number[];
  balance: Balance;
  foods: readonly Food[];
  /** What one food costs over the plan. `foods` only guides the search; this decides. */
  checkoutCents: (food: number, gramsByDay: Float64Array) => number;
  budgetCents: number;
  /** A sum that matters about as much as one point of appeal. */
  centsPerPoint: number;
  /** Hold each day close to its calories even where that costs money. */
  exactCalories: boolean;
}

export interface Choice {
  dish: Dish;
  portion: Portion;
}

export interface Solution {
  /** Parallel to the slots. */
  choices: Choice[];
  costCents: number;
  /** The calorie, sodium and carbohydrate limits of every day hold. */
  keepsLimits: boolean;
  /** Variety, balance and portions hold too. */
  keepsAllRules: boolean;
  /** Lower is better, between solutions of one problem. */
  rank: number;
}
