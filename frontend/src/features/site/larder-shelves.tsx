import { Picture, type PictureName } from '../../components/ui/picture.tsx';
import { formatDollars } from '../../lib/format.ts';
import { samplePlan } from './sample-plan.ts';

const SHELVES: PictureName[][] = [
  ['lemon', 'herb'],
  ['bread', 'tomato', 'cheese', 'garlic'],
  ['broccoli', 'pot', 'carrot', 'eggplant'],
];

export function LarderShelves() {
  const { people, days, totalCost, budget } = samplePlan;
  return (
    <div className="relative mx-auto w-full max-w-[28rem] pb-10">
      <div className="rounded-t-[14rem] rounded-b-card bg-forest px-[8%] pt-[11%] pb-28">
        {SHELVES.map((shelf) => (
          <div
            key={shelf.join()}
            className="mt-[7%] flex items-end justify-center gap-[3%] border-b-[6px] border-butter"
          >
            {shelf.map((name) => (
              <Picture key={name} name={name} className="-mb-[1.5%] h-auto w-[22%]" />
            ))}
          </div>
        ))}
      </div>
      <a
        href="#sample"
        className="card absolute inset-x-[8%] bottom-0 block -rotate-2 py-4 shadow-raised transition-transform hover:rotate-0 lg:right-[26%] lg:-left-[8%]"
      >
        <span className="eyebrow block">
          {people} people · {days.flatMap(({ meals }) => meals).length} meals
        </span>
        <span className="block font-display text-4xl/tight">{formatDollars(totalCost)}</span>
        <span className="text-sm text-muted-foreground">
          at the checkout, on a ${budget} budget.{' '}
          <span className="link whitespace-nowrap">See the week</span>
        </span>
      </a>
    </div>
  );
}
