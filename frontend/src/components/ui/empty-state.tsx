import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Plate, type PictureName } from './picture.tsx';

interface EmptyStateProps {
  picture?: PictureName;
  title: ReactNode;
  description?: ReactNode;
  action?: ReactNode;
  as?: 'h1' | 'h2' | 'h3';
  className?: string;
}

export function EmptyState({
  picture = 'basket',
  title,
  description,
  action,
  as: Heading = 'h2',
  className,
}: EmptyStateProps) {
  const isWholePage = Heading === 'h1';
  return (
    <div
      className={clsx(
        'flex flex-col items-center px-4 text-center',
        isWholePage ? 'py-20 sm:py-26' : 'py-12',
        className,
      )}
    >
      <Plate name={picture} className="mb-5 size-28" />
      <Heading className={isWholePage ? 'text-3xl sm:text-4xl' : 'text-2xl'}>{title}</Heading>
      {description && (
        <p className="mt-2 max-w-md text-pretty text-muted-foreground">{description}</p>
      )}
      {action && <div className="mt-6 flex flex-wrap justify-center gap-2 *:grow">{action}</div>}
    </div>
  );
}
