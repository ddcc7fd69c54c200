import { pictureFor } from './picture-for.ts';
import { Picture, Plate } from './ui/picture.tsx';

interface FoodPictureProps {
  /** A dish or an ingredient. */
  name: string;
  /** Without the plate. */
  plain?: boolean;
  className?: string;
}

export function FoodPicture({ name, plain, className }: FoodPictureProps) {
  const Look = plain ? Picture : Plate;
  return <Look name={pictureFor(name)} className={className} />;
}
