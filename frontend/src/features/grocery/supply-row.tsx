import type { ReactNode } from 'react';
import { FoodPicture } from '../../components/food-picture.tsx';

interface SupplyRowProps {
  name: string;
  note: string;
  children: ReactNode;
}

export function SupplyRow({ name, note, children }: SupplyRowProps) {
  return (
    <li className="flex min-w-0 items-center gap-3 border-t py-2.5">
      <FoodPicture name={name} className="size-11" />
      <p className="min-w-0 flex-1">
        <span className="block leading-snug font-semibold first-letter:uppercase">{name}</span>
        <span className="text-sm text-muted-foreground">{note}</span>
      </p>
      <div className="-mr-2 flex">{children}</div>
    </li>
  );
}
