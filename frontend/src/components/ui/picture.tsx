import { clsx } from 'clsx';
import * as files from './picture-files.ts';

export type PictureName = keyof typeof files;

interface PictureProps {
  name: PictureName;
  className?: string;
}

/** Decorative: the words beside it carry the meaning. */
export function Picture({ name, className }: PictureProps) {
  return (
    <img
      src={files[name]}
      alt=""
      width={48}
      height={48}
      loading="lazy"
      decoding="async"
      draggable={false}
      className={clsx('picture', className)}
    />
  );
}

const TINTS = ['bg-warning-soft', 'bg-primary-soft', 'bg-accent-soft'];

export function Plate({ name, className }: PictureProps) {
  const tint = TINTS[(name.charCodeAt(0) + name.length) % TINTS.length];
  return (
    <span className={clsx('plate', tint, className)}>
      <Picture name={name} className="h-auto w-[64%]" />
    </span>
  );
}
