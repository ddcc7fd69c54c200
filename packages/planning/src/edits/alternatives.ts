import type { Alternative } from '@larder/contracts';
import {
  checkoutCents,
  mainProteinOf,
  portionRecipe,
  requireIngredient,
  type Catalogue,
  type Recipe,
} from '@larder/food';
import { Random } from '@larder/solver';
import { roundTo } from '../assemble/meals.ts';
import { scaleOf, type CookedMeal, type PlanBasis } from '../basis.ts';
import { appealFor } from '../generate/appeal.ts';
import { eligibleRecipes } from '../generate/household.ts';
import { profileOf } from '../generate/recipe-profile.ts';
import { daysOf, type PlanSlot } from '../schedule.ts';
import { DINNER_PROTEIN_LIMIT, RECIPE_LIMITS } from '../targets.ts';
import { householdToday, type Editing } from './editing.ts';
import { Opening, STRAIN } from './opening.ts';
import { makeWay } from './rearrange.ts';
import { assemble, mealsOf, review } from './review.ts';
import { findPot, replaceMeals, requireSlot } from './slots.ts';

const OFFERED = 3;
/** The ranking is an estimate, so the checker may need to see a few more than are offered. */
const MAX_CHECKED = 6;
// In the solver's points.
const ALREADY_IN_PLAN = 6;
const PROTEIN_ALREADY_OFFERED = 2;
const POINTS_PER_DOLLAR_EACH = 0.5;

type GramsByDay = Map<string, number[]>;

/** What the checkout would charge for the other meals and one more. */
function checkoutWith(basis: PlanBasis, others: readonly CookedMeal[], catalogue: Catalogue) {
  const unused = daysOf(basis.request).fill(0);
  const add = (meal: CookedMeal, to: GramsByDay, from = to) => {
    const { grams } = portionRecipe(meal.recipe, scaleOf(meal), catalogue);
    for (const [line, { ingredientId: id }] of meal.recipe.lines.entries()) {
      const byDay = to.get(id) ?? from.get(id) ?? unused;
      to.set(id, byDay.with(meal.day, (byDay[meal.day] ?? 0) + (grams[line] ?? 0)));
    }
    return to;
  };
  const centsOf = (id: string, byDay: number[]) =>
    checkoutCents(
      requireIngredient(catalogue, id),
      byDay,
      basis.pantryGrams[id] ?? 0,
      basis.request.buyStaples,
    );

  const rest = others.reduce<GramsByDay>((used, meal) => add(meal, used), new Map());
  const restCents = new Map([...rest].map(([id, byDay]) => [id, centsOf(id, byDay)]));
  const restTotal = restCents.values().reduce((sum, cents) => sum + cents, 0);
  return (meal: CookedMeal) =>
    [...add(meal, new Map(), rest)].reduce(
      (sum, [id, byDay]) => sum + centsOf(id, byDay) - (restCents.get(id) ?? 0),
      restTotal,
    );
}

function varietyStrainAt(slot: PlanSlot, others: readonly CookedMeal[], catalogue: Catalogue) {
  const alike = others.filter(({ meal }) => meal === slot.meal);
  const byRecipe = Map.groupBy(alike, ({ recipe }) => recipe.id);
  const byProtein = Map.groupBy(slot.meal === 'dinner' ? alike : [], ({ recipe }) =>
    mainProteinOf(recipe, catalogue),
  );
  const inPlan = new Set(others.map(({ recipe }) => recipe.id));
  const leavesNoRoom = (uses: CookedMeal[], { maxUses, windowDays } = DINNER_PROTEIN_LIMIT) =>
    [slot, ...uses].some(({ day: start }) => {
      const isInside = ({ day }: PlanSlot) => day >= start && day < start + windowDays;
      return isInside(slot) && uses.filter(isInside).length >= maxUses;
    });

  return (recipe: Recipe) => {
    const uses = byRecipe.get(recipe.id) ?? [];
    const { protein } = profileOf(recipe);
    const bends = [
      leavesNoRoom(uses, RECIPE_LIMITS[slot.meal]),
      uses.some(({ day }) => Math.abs(day - slot.day) === 1),
      protein !== null && leavesNoRoom(byProtein.get(protein) ?? []),
    ];
    return (
      bends.filter(Boolean).length * STRAIN.bend + (inPlan.has(recipe.id) ? ALREADY_IN_PLAN : 0)
    );
  };
}

/** Every meal that could go in the slot, best first, by an estimate that assembles no plan. */
function* rank(editing: Editing, slot: PlanSlot, opening: Opening, totalCost: number) {
  const { basis } = editing;
  const { peopleCount, budget } = basis.request;
  const household = householdToday(editing);
  const appealOf = appealFor(household);
  const random = new Random(basis.seed + slot.day);
  const checkoutOf = checkoutWith(basis, opening.others, opening.catalogue);
  const varietyStrainOf = varietyStrainAt(slot, opening.others, opening.catalogue);
  const currentId = findPot(basis, slot)?.recipe.id;

  const candidates = eligibleRecipes(household)
    .filter(({ id, meals }) => id !== currentId && meals.includes(slot.meal))
    .filter((recipe) => recipe.keeps || !opening.feedsLunch)
    .filter((recipe) => (profileOf(recipe).dayMask >> slot.day) & 1)
    .map((recipe) => {
      const profile = profileOf(recipe);
      const fit = opening.usualFit(recipe);
      const dollars = fit ? checkoutOf(fit.meal) / 100 : totalCost;
      const overage = dollars - Math.max(budget, totalCost);
      const strain =
        (fit?.strain ?? STRAIN.limit) +
        varietyStrainOf(recipe) +
        (overage > 0 ? STRAIN.bend + overage : 0);
      const score =
        appealOf(profile, slot.meal, random.next()) -
        strain -
        (dollars / peopleCount) * POINTS_PER_DOLLAR_EACH;
      return { recipe, score, protein: profile.protein, keepsRules: strain < STRAIN.bend };
    });

  for (;;) {
    const best = candidates.sort((a, b) => a.score - b.score).pop();
    if (!best) return;
    yield best;
    for (const other of candidates) {
      if (other.protein === best.protein) other.score -= PROTEIN_ALREADY_OFFERED;
    }
  }
}

/**
 * Reading every meal's text for forbidden foods is most of a check. A preview leaves that to
 * `review`, which reads the meals that change against the household's full rules.
 */
function withoutFoodRules(basis: PlanBasis): PlanBasis {
  const { request } = basis;
  const dietaryRestrictions = request.dietaryRestrictions.filter(
    (diet) => diet === 'keto' || diet === 'lowCarb',
  );
  return { ...basis, request: { ...request, dietaryRestrictions, allergies: [], dislikes: [] } };
}

/** Up to three meals for a slot. Each has been through the checker as the swap that it would be. */
export function findAlternatives(editing: Editing, slotId: string): Alternative[] {
  const slot = requireSlot(editing.basis, slotId);
  const before = assemble(withoutFoodRules(editing.basis));
  const basis = makeWay(editing.basis, slot, true);
  const opening = new Opening(basis, slot);
  const ranked = rank({ ...editing, basis }, slot, opening, before.content.totalCost);

  const safe: Alternative[] = [];
  for (const { recipe, keepsRules } of ranked.take(MAX_CHECKED)) {
    if (safe.length >= OFFERED && !keepsRules) break;
    const swapped = replaceMeals(basis, [slot], [opening.fill(recipe)]);
    const { plan, unsafe, warnings } = review(editing, before, withoutFoodRules(swapped), [slotId]);
    const meal = mealsOf(plan).find((shown) => shown.slotId === slotId);
    if (unsafe || !meal) continue;
    const { totalCost } = plan.content;
    const costChange = roundTo(totalCost - before.content.totalCost, 2);
    safe.push({ meal, totalCost, costChange, warnings });
    if (safe.filter((found) => found.warnings.length === 0).length === OFFERED) break;
  }
  return safe.sort((a, b) => a.warnings.length - b.warnings.length).slice(0, OFFERED);
}
