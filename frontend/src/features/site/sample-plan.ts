export interface SamplePlan {
  people: number;
  budget: number;
  totalCost: number;
  allergies: string[];
  days: {
    day: string;
    meals: { meal: string; name: string; minutes: number; calories: number; cost: number }[];
    totals: { calories: number; protein: number; fiber: number; sodium: number };
  }[];
  sections: { section: string; itemCount: number; cost: number }[];
}

/** The build runs the solver and writes its result in place of this name. */
declare const SOLVED_SAMPLE_PLAN: SamplePlan;

export const samplePlan = SOLVED_SAMPLE_PLAN;
