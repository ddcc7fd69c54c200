import type { Choice, Dish, Portion, Problem, RepeatLimit, Slot } from '@larder/solver';

export interface Pick extends Choice {
  name: string;
  slot: Slot;
}

type Term = [coefficient: number, variable: string];

const sum = (terms: readonly Term[]) =>
  terms
    .map(([factor, name]) => `${factor < 0 ? '-' : '+'} ${Math.abs(factor).toFixed(5)} ${name}`)
    .join('\n ');

const count = (picks: readonly Pick[]) => picks.map(({ name }): Term => [1, name]);

class Rows {
  readonly lines: string[] = [];

  add(terms: readonly Term[], relation: '<=' | '>=' | '=', bound: number): void {
    if (terms.length === 0 || !Number.isFinite(bound)) return;
    this.lines.push(`r${this.lines.length}: ${sum(terms)} ${relation} ${bound.toFixed(5)}`);
  }
}

function addNutrition(rows: Rows, { days, balance }: Problem, picks: readonly Pick[]): void {
  days.forEach((limits, day) => {
    const eaten = (nutrient: (portion: Portion) => number) =>
      picks.flatMap(({ name, slot, portion }): Term[] => {
        if (slot.day === day) return [[nutrient(portion) * (1 - portion.leftoverShare), name]];
        return slot.leftoverDay === day ? [[nutrient(portion) * portion.leftoverShare, name]] : [];
      });
    rows.add(
      eaten(({ calories }) => calories),
      '>=',
      limits.caloriesMin,
    );
    rows.add(
      eaten(({ calories }) => calories),
      '<=',
      limits.caloriesMax,
    );
    rows.add(
      eaten(({ sodiumMg }) => sodiumMg),
      '<=',
      limits.sodiumMaxMg,
    );
    rows.add(
      eaten(({ carbs }) => carbs),
      '<=',
      limits.carbsMax,
    );
    rows.add(
      eaten(({ protein }) => protein),
      '>=',
      limits.proteinMin,
    );
  });
  const total = (figure: (portion: Portion) => number) =>
    picks.map(({ name, portion }): Term => [figure(portion), name]);
  rows.add(
    total(({ protein, calories }) => protein - balance.proteinPerCalorie * calories),
    '>=',
    0,
  );
  rows.add(
    total(({ fiber, calories }) => fiber - balance.fiberPerCalorie * calories),
    '>=',
    0,
  );
  rows.add(
    total(({ produceGrams, calories }) => produceGrams - balance.producePerCalorie * calories),
    '>=',
    0,
  );
  rows.add(
    total(({ sodiumMg }) => sodiumMg),
    '<=',
    balance.sodiumMaxMg,
  );
}

function addVariety(rows: Rows, { days, courses }: Problem, picks: readonly Pick[]): void {
  const limit = (alike: readonly Pick[], { maxUses, windowDays }: RepeatLimit) => {
    for (let first = 0; first <= Math.max(0, days.length - windowDays); first++) {
      const within = alike.filter(({ slot }) => slot.day >= first && slot.day < first + windowDays);
      rows.add(count(within), '<=', maxUses);
    }
  };
  for (const alike of Map.groupBy(picks, ({ dish }) => dish.recipe).values()) {
    limit(alike, { maxUses: 1, windowDays: 2 });
  }
  courses.forEach(({ recipeLimit, proteinLimit }, course) => {
    const served = picks.filter(({ slot }) => slot.course === course);
    for (const alike of Map.groupBy(served, ({ dish }) => dish.recipe).values())
      limit(alike, recipeLimit);
    for (const [protein, alike] of Map.groupBy(served, ({ dish }) => dish.protein)) {
      if (proteinLimit && protein >= 0) limit(alike, proteinLimit);
    }
  });
}

/** Whole packages of one size for each food. Returns their cost and their variables. */
function addPackages(rows: Rows, { foods }: Problem, picks: readonly Pick[]) {
  const cost: Term[] = [];
  const sizeChoices: string[] = [];
  const uses = picks.flatMap((pick) =>
    [...pick.dish.foods].map((food, line) => ({
      pick,
      food,
      grams: pick.portion.grams[line] ?? 0,
    })),
  );
  for (const [food, ofFood] of Map.groupBy(uses, (use) => use.food)) {
    const { packages = [], runStarts = 1 } = foods[food] ?? {};
    const runOf = (day: number) => Math.clz32(runStarts & ((2 << day) - 1));
    const chosen = packages.map((_, size) => `z${food}_${size}`);
    if (packages.length > 1) {
      sizeChoices.push(...chosen);
      rows.add(
        chosen.map((name) => [1, name]),
        '=',
        1,
      );
    }
    for (const [run, ofRun] of Map.groupBy(ofFood, ({ pick }) => runOf(pick.slot.day))) {
      const bought = packages.map((pack, size) => ({ ...pack, name: `n${food}_${run}_${size}` }));
      const bySlot = [...Map.groupBy(ofRun, ({ pick }) => pick.slot).values()];
      const mostGrams = bySlot.reduce(
        (most, ofSlot) => most + Math.max(...ofSlot.map(({ grams }) => grams)),
        0,
      );
      cost.push(...bought.map(({ cents, name }): Term => [cents, name]));
      rows.add(
        [
          ...bought.map(({ grams, name }): Term => [grams, name]),
          ...ofRun.map(({ grams, pick }): Term => [-grams, pick.name]),
        ],
        '>=',
        -0.004,
      );
      // Any use takes a whole package. This is implied, but makes the relaxation far tighter.
      for (const ofSlot of bySlot) {
        rows.add(
          [
            ...bought.map(({ name }): Term => [1, name]),
            ...ofSlot.map(({ pick }): Term => [-1, pick.name]),
          ],
          '>=',
          0,
        );
      }
      if (packages.length === 1) continue;
      bought.forEach(({ name, grams }, size) => {
        rows.add(
          [
            [1, name],
            [-Math.ceil(mostGrams / grams), `z${food}_${size}`],
          ],
          '<=',
          0,
        );
      });
    }
  }
  return { cost, sizeChoices };
}

/** The cheapest-plan problem of one shopping trip over these menus, in the LP file format. */
export function toIntegerProgram(problem: Problem, menus: readonly (readonly Dish[])[]) {
  const picks = problem.slots
    .flatMap((slot) =>
      (menus[slot.menu] ?? [])
        .filter(({ dayMask }) => (dayMask >> slot.day) & 1)
        .flatMap((dish) => dish.portions.map((portion) => ({ slot, dish, portion }))),
    )
    .map((pick, index): Pick => ({ ...pick, name: `x${index}` }));
  const rows = new Rows();
  for (const ofSlot of Map.groupBy(picks, ({ slot }) => slot).values())
    rows.add(count(ofSlot), '=', 1);
  addNutrition(rows, problem, picks);
  addVariety(rows, problem, picks);
  const { cost, sizeChoices } = addPackages(rows, problem, picks);
  const text = [
    'Minimize',
    `cost: ${sum([...cost, ...picks.map(({ name, portion }): Term => [portion.looseCents, name])])}`,
    'Subject To',
    ...rows.lines,
    'Binary',
    ...picks.map(({ name }) => name),
    ...sizeChoices,
    'General',
    ...cost.map(([, name]) => name),
    'End',
  ].join('\n');
  return { text, picks };
}
