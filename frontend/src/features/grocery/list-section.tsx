import { useId, type ReactNode } from 'react';
import { Picture, type PictureName } from '../../components/ui/picture.tsx';
import { AT_HOME, OWN_ITEMS, PANTRY_CHECK } from './trip.ts';

const PICTURES: Record<string, PictureName> = {
  Produce: 'broccoli',
  Bakery: 'bread',
  'Meat & Seafood': 'chicken',
  'Dairy & Eggs': 'cheese',
  Frozen: 'berries',
  'Canned & Jarred': 'jar',
  'Grains & Pasta': 'rice',
  'Baking & Spices': 'muffin',
  'Condiments & Oils': 'olive',
  'Nuts & Snacks': 'popcorn',
  [PANTRY_CHECK]: 'salt',
  [AT_HOME]: 'basket',
  [OWN_ITEMS]: 'cart',
};

interface ListSectionProps {
  name: string;
  as: 'h2' | 'h3';
  leftCount?: number;
  note?: string;
  footer?: ReactNode;
  children: ReactNode;
}

export function ListSection({
  name,
  as: Heading,
  leftCount,
  note,
  footer,
  children,
}: ListSectionProps) {
  const id = useId();
  return (
    <div role="group" aria-labelledby={id}>
      <div className="flex items-center gap-3 border-b border-input/60 pb-2">
        <Picture name={PICTURES[name] ?? 'cart'} className="size-7" />
        <Heading id={id} className="flex-1 text-lg">
          {name}
        </Heading>
        {leftCount !== undefined && (
          <span className="text-sm text-muted-foreground">
            {leftCount === 0 ? 'Done' : `${leftCount} left`}
          </span>
        )}
      </div>
      {note && <p className="pt-2 text-sm text-muted-foreground">{note}</p>}
      <ul className="grid gap-x-10 @3xl:grid-cols-2">{children}</ul>
      {footer}
    </div>
  );
}
