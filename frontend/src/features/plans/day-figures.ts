import type { PlanDay } from '@larder/contracts';
import { formatNumber } from '../../lib/format.ts';

export const GENERAL_SODIUM_LIMIT_MG = 2300;

/** One person's amount of something on a day, and what it is measured against. */
export interface DayFigure {
  label: string;
  value: number;
  target: number;
  text: string;
  /** Outside what the household asked for, which only their own edits can cause. */
  isOff: boolean;
}

const against = (value: number, target: number, unit: string) =>
  `${formatNumber(value)} of ${formatNumber(target)} ${unit}`;

const underLimit = (label: string, value: number, limit: number, unit: string): DayFigure => ({
  label,
  value,
  target: limit,
  text: against(value, limit, unit),
  isOff: Math.round(value) > Math.round(limit),
});

export const caloriesOf = ({ totals: { calories }, targets }: PlanDay): DayFigure => ({
  label: 'Calories',
  value: calories,
  target: targets.calories,
  text: against(calories, targets.calories, 'kcal'),
  isOff: calories < Math.floor(targets.caloriesMin) || calories > Math.ceil(targets.caloriesMax),
});

export function sodiumOf({ totals: { sodium }, targets: { sodiumMax } }: PlanDay): DayFigure {
  if (sodiumMax !== null) return underLimit('Sodium', sodium, sodiumMax, 'mg');
  const text = `${formatNumber(sodium)} mg (guide: ${formatNumber(GENERAL_SODIUM_LIMIT_MG)})`;
  return { label: 'Sodium', value: sodium, target: GENERAL_SODIUM_LIMIT_MG, text, isOff: false };
}

export function figuresOf(day: PlanDay) {
  const { carbs, fiber } = day.totals;
  const { carbsMax, netCarbsMax } = day.targets;
  return [
    caloriesOf(day),
    sodiumOf(day),
    ...(carbsMax === null ? [] : [underLimit('Total carbs', carbs, carbsMax, 'g')]),
    ...(netCarbsMax === null ? [] : [underLimit('Net carbs', carbs - fiber, netCarbsMax, 'g')]),
  ];
}
