import { useState } from 'react';
import { FoodPicture } from '../../components/food-picture.tsx';
import { SegmentedControl } from '../../components/ui/segmented-control.tsx';
import { countOf, formatDollars, formatNumber } from '../../lib/format.ts';
import { samplePlan, type SamplePlan } from './sample-plan.ts';

const { days, sections, totalCost, budget, people, allergies } = samplePlan;

const DAY_OPTIONS = days.map(({ day }) => ({
  value: day,
  label: (
    <>
      <span aria-hidden className="sm:hidden">
        {day.slice(0, 2)}
      </span>
      <span aria-hidden className="max-sm:hidden">
        {day.slice(0, 3)}
      </span>
      <span className="sr-only">{day}</span>
    </>
  ),
}));

function DayMenu({ meals, totals }: SamplePlan['days'][number]) {
  const figures = {
    Calories: formatNumber(totals.calories),
    Protein: `${formatNumber(totals.protein)} g`,
    Fiber: `${formatNumber(totals.fiber)} g`,
    Sodium: `${formatNumber(totals.sodium)} mg`,
  };
  return (
    <>
      <ul className="mt-2 divide-y border-b">
        {meals.map(({ meal, name, minutes, calories, cost }) => (
          <li key={meal} className="flex items-center gap-4 py-5 sm:gap-6">
            <FoodPicture name={name} className="size-18 sm:size-24" />
            <div className="min-w-0">
              <p className="eyebrow">{meal}</p>
              <h3 className="my-0.5 text-lg/snug sm:text-2xl">{name}</h3>
              <p className="text-sm text-muted-foreground">
                {minutes} min · {formatNumber(calories)} kcal · {formatDollars(cost)} a serving
              </p>
            </div>
          </li>
        ))}
      </ul>
      <dl aria-label="The day, per person" className="mt-5 grid grid-cols-2 gap-4 sm:grid-cols-4">
        {Object.entries(figures).map(([label, figure]) => (
          <div key={label}>
            <dt className="text-sm text-muted-foreground">{label}</dt>
            <dd className="text-lg font-semibold tabular-nums">{figure}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function Receipt() {
  return (
    <div className="receipt mx-auto w-full max-w-sm tabular-nums lg:rotate-1">
      <h3 className="text-center text-2xl">The grocery bill</h3>
      <p className="eyebrow mt-1 text-center">
        {countOf(
          sections.reduce((count, { itemCount }) => count + itemCount, 0),
          'item',
        )}{' '}
        · one trip
      </p>
      <dl className="my-5 space-y-2 border-y border-dashed border-input py-5 text-[0.9375rem]">
        {sections.map(({ section, cost }) => (
          <div key={section} className="flex justify-between gap-3">
            <dt>{section}</dt>
            <dd>{formatDollars(cost)}</dd>
          </div>
        ))}
      </dl>
      <p className="flex items-baseline justify-between font-display text-2xl">
        Total <span>{formatDollars(totalCost)}</span>
      </p>
      <p className="mt-1 flex justify-between text-muted-foreground">
        Budget <span>{formatDollars(budget)}</span>
      </p>
      <p className="mt-5 text-center text-xs text-muted-foreground">
        Whole packages at estimated national prices. Oil, salt and spices count for the share used.
      </p>
    </div>
  );
}

export function SampleWeek() {
  const [dayName, setDayName] = useState(days[0]?.day ?? '');
  const day = days.find((candidate) => candidate.day === dayName);
  return (
    <section id="sample" className="-scroll-mt-6 bg-muted py-16 sm:py-24">
      <div className="gutter">
        <p className="eyebrow mb-3 text-accent">A real plan</p>
        <h2 className="section-title">Here’s a week Larder made.</h2>
        <p className="mt-4 max-w-2xl text-lg text-muted-foreground">
          We asked for {days.length} days, {people} people and ${budget}, with no{' '}
          {allergies.join(' or ').toLowerCase()}. This is the planner’s answer, unedited. Nutrition
          is per person.
        </p>
        <div className="mt-10 grid grid-cols-1 items-start gap-10 lg:grid-cols-[1fr_24rem] lg:gap-14">
          <div className="card sm:p-8">
            <SegmentedControl
              label="Day"
              className="*:px-0"
              value={dayName}
              onValueChange={setDayName}
              options={DAY_OPTIONS}
            />
            {day && <DayMenu {...day} />}
          </div>
          <Receipt />
        </div>
      </div>
    </section>
  );
}
