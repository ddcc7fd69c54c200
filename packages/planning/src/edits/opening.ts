import { portionRecipe, type Catalogue, type Recipe } from '@larder/food';
import { catalogueOf, scaleOf, sittingsOf, type CookedMeal, type PlanBasis } from '../basis.ts';
import { MARGINS } from '../generate/problem.ts';
import { profileOf } from '../generate/recipe-profile.ts';
import { variantsOf } from '../generate/variants.ts';
import { daysOf, type PlanSlot } from '../schedule.ts';
import {
  balanceTargets,
  dayTargets,
  USUAL_CALORIES,
  type BalanceTargets,
  type DayTargets,
} from '../targets.ts';
import { findPot, isSameSlot } from './slots.ts';

/** What breaking a rule costs, in the solver's points. */
export const STRAIN = { diet: 10_000, limit: 200, bend: 20 };

const SALT_LEVELS = [1, 0.75, 0.5, 0.25];
const CALORIES_PER_POINT = 100;
/** For a recipe that no sensible portion makes a meal of, such as a side salad. */
const LAST_RESORT_SERVINGS = { min: 0.25, max: 3 };

type Figures = Record<
  'calories' | 'protein' | 'carbs' | 'fiber' | 'sodium' | 'produceGrams',
  number
>;
const NOTHING: Figures = {
  calories: 0,
  protein: 0,
  carbs: 0,
  fiber: 0,
  sodium: 0,
  produceGrams: 0,
};

const plus = (sum: Figures, more: Figures, share: number): Figures => ({
  calories: sum.calories + more.calories * share,
  protein: sum.protein + more.protein * share,
  carbs: sum.carbs + more.carbs * share,
  fiber: sum.fiber + more.fiber * share,
  sodium: sum.sodium + more.sodium * share,
  produceGrams: sum.produceGrams + more.produceGrams * share,
});

/** Nothing inside the limit; past it, the full weight and more the further it goes. */
const past = (excess: number, scale: number, weight: number) =>
  excess > 0 ? weight * (1 + excess / scale) : 0;

interface Fit {
  meal: CookedMeal;
  /** 0 when the plan keeps its rules on nutrition and portions with this meal. */
  strain: number;
}

/** The room that the rest of a plan leaves for one meal, and for its leftover lunch if it has one. */
export class Opening {
  readonly others: CookedMeal[];
  readonly catalogue: Catalogue;
  private readonly basis: PlanBasis;
  private readonly slot: PlanSlot;
  private readonly current: CookedMeal | undefined;
  private readonly days: { eaten: Figures; targets: DayTargets }[];
  private readonly eatenInAll: Figures;
  private readonly balance: BalanceTargets;
  private readonly usualCalories: number;

  /** The slot must not be a leftover lunch. */
  constructor(basis: PlanBasis, slot: PlanSlot) {
    const { request, meals, skipped } = basis;
    this.basis = basis;
    this.slot = { day: slot.day, meal: slot.meal };
    this.catalogue = catalogueOf(basis);
    this.current = findPot(basis, slot);
    this.others = meals.filter((meal) => !isSameSlot(meal, slot));

    const filled = [...meals.flatMap(sittingsOf), ...(this.current ? [] : [slot])];
    this.days = daysOf(request).map((day) => ({
      eaten: NOTHING,
      targets: dayTargets(request, day, filled, skipped),
    }));
    for (const meal of this.others) {
      const pot = this.measure(meal);
      for (const { day, share } of sittingsOf(meal)) {
        const totals = this.days[day];
        if (totals) totals.eaten = plus(totals.eaten, pot, share);
      }
    }
    this.eatenInAll = this.days.reduce((sum, { eaten }) => plus(sum, eaten, 1), NOTHING);
    this.balance = balanceTargets(
      request,
      this.days.map(({ targets }) => targets),
    );
    this.usualCalories = this.current ? this.measure(this.current).calories : this.shareOf(slot);
  }

  get feedsLunch(): boolean {
    return Boolean(this.current?.leftoverShare);
  }

  /** The best of the sizes that keep the rules on portions, if there is one. */
  usualFit(recipe: Recipe): Fit | undefined {
    return this.bestSize(recipe, false);
  }

  /** The recipe at the size that disturbs the plan least, with as much of its salt as fits. */
  fill(recipe: Recipe): CookedMeal {
    const usual = this.usualFit(recipe);
    const fit = usual && usual.strain < STRAIN.limit ? usual : this.bestSize(recipe, true);
    const meal = fit?.meal ?? this.lastResort(recipe);
    const salt = SALT_LEVELS.find((level) => this.keepsSodiumLimits({ ...meal, salt: level }));
    return { ...meal, salt: salt ?? 0 };
  }

  /** The meal that is there, resized only if that keeps a daily limit which it would break. */
  refit(meal: CookedMeal): CookedMeal {
    const strainOf = (tried: CookedMeal) =>
      this.limitStrain(this.measure(tried), tried.leftoverShare);
    if (strainOf(meal) === 0) return meal;
    const resized = this.fill(meal.recipe);
    return strainOf(resized) <= strainOf(meal) - STRAIN.limit ? resized : meal;
  }

  private shareOf({ day, meal }: PlanSlot): number {
    return this.days[day]?.targets.mealCalories[meal] ?? 0;
  }

  private mealOf(recipe: Recipe, batch: number, leftoverShare: number): CookedMeal {
    const locked = this.current?.locked ?? false;
    return { ...this.slot, recipe, batch, salt: 0, leftoverShare, locked };
  }

  /** One person's part of the whole pot. */
  private measure(meal: CookedMeal): Figures {
    const { perServing, produceGrams } = portionRecipe(meal.recipe, scaleOf(meal), this.catalogue);
    const servingsEach = meal.recipe.servings / this.basis.request.peopleCount;
    return plus(NOTHING, { ...perServing, produceGrams }, servingsEach);
  }

  private bestSize(recipe: Recipe, stretched: boolean) {
    const { request } = this.basis;
    const lunch = { day: this.slot.day + 1, meal: 'lunch' } as const;
    const appetite = {
      calories: this.shareOf(this.slot),
      leftoverCalories: this.feedsLunch ? this.shareOf(lunch) : null,
    };
    let best: (Fit & { rank: number }) | undefined;
    for (const variant of variantsOf(recipe, request, appetite, stretched)) {
      const { batch, nutrition, saltSodiumMg, produceGrams } = variant.batch;
      const unsalted = { ...nutrition, sodium: nutrition.sodium - saltSodiumMg, produceGrams };
      const pot = plus(NOTHING, unsalted, 1 / request.peopleCount);
      const strain =
        this.limitStrain(pot, variant.leftoverShare) +
        this.balanceStrain(pot, variant.leftoverShare) +
        variant.stretch * STRAIN.bend;
      const rank = strain + Math.abs(pot.calories - this.usualCalories) / CALORIES_PER_POINT;
      if (!best || rank < best.rank) {
        best = { meal: this.mealOf(recipe, batch, variant.leftoverShare), strain, rank };
      }
    }
    return best;
  }

  private lastResort(recipe: Recipe): CookedMeal {
    const leftoverShare = this.current?.leftoverShare ?? 0;
    const { min, max } = LAST_RESORT_SERVINGS;
    const wanted = this.shareOf(this.slot) / Math.max(1, profileOf(recipe).servingCalories);
    const servingsEach = Math.min(max, Math.max(min, wanted)) / (1 - leftoverShare);
    const batch = (servingsEach * this.basis.request.peopleCount) / recipe.servings;
    return this.mealOf(recipe, batch, leftoverShare);
  }

  private sumOverDays(
    pot: Figures,
    leftoverShare: number,
    strainOf: (eaten: Figures, targets: DayTargets) => number,
  ): number {
    return sittingsOf({ ...this.slot, leftoverShare }).reduce((sum, { day, share }) => {
      const rest = this.days[day];
      return rest ? sum + strainOf(plus(rest.eaten, pot, share), rest.targets) : sum;
    }, 0);
  }

  private limitStrain(pot: Figures, leftoverShare: number): number {
    return this.sumOverDays(pot, leftoverShare, ({ calories, sodium, carbs, fiber }, targets) => {
      const { caloriesMin, caloriesMax, sodiumMax, carbsMax, netCarbsMax } = targets;
      const caloriesOff = Math.max(caloriesMin - calories, calories - caloriesMax);
      return (
        past(caloriesOff + MARGINS.calories / 2, 200, STRAIN.limit) +
        past(sodium + MARGINS.sodiumMg / 2 - (sodiumMax ?? Infinity), 500, STRAIN.limit) +
        past(carbs + MARGINS.grams / 2 - (carbsMax ?? Infinity), 20, STRAIN.diet) +
        past(carbs - fiber + MARGINS.grams / 2 - (netCarbsMax ?? Infinity), 20, STRAIN.diet)
      );
    });
  }

  private keepsSodiumLimits(meal: CookedMeal): boolean {
    const pot = this.measure(meal);
    const inAll = (this.eatenInAll.sodium + pot.sodium) * MARGINS.balance;
    const daysOver = this.sumOverDays(pot, meal.leftoverShare, ({ sodium }, { sodiumMax }) =>
      Number(sodium + MARGINS.sodiumMg > (sodiumMax ?? Infinity)),
    );
    return daysOver === 0 && inAll <= (this.balance.sodiumMax ?? Infinity);
  }

  private balanceStrain(pot: Figures, leftoverShare: number): number {
    const eaten = plus(this.eatenInAll, pot, 1);
    const usualDays = eaten.calories / USUAL_CALORIES;
    const shortOf = (figure: 'protein' | 'fiber' | 'produceGrams') =>
      past(this.balance[figure] * usualDays - eaten[figure], this.balance[figure], STRAIN.bend);
    return (
      shortOf('protein') +
      shortOf('fiber') +
      shortOf('produceGrams') +
      past(eaten.sodium - (this.balance.sodiumMax ?? Infinity), 2000, STRAIN.bend) +
      this.sumOverDays(pot, leftoverShare, ({ protein }, { proteinMin }) =>
        past(proteinMin - protein, proteinMin, STRAIN.bend),
      )
    );
  }
}
