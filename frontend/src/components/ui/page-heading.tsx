import { clsx } from 'clsx';
import type { ReactNode } from 'react';

interface PageHeadingProps {
  title: ReactNode;
  eyebrow?: string;
  description?: ReactNode;
  actions?: ReactNode;
  className?: string;
}

export function PageHeading({ title, eyebrow, description, actions, className }: PageHeadingProps) {
  return (
    <div className={clsx('mb-8 flex flex-wrap items-end justify-between gap-4', className)}>
      <div className="max-w-3xl min-w-0">
        {eyebrow && <p className="eyebrow mb-3 text-accent">{eyebrow}</p>}
        <h1 className="text-3xl/[1.15] sm:text-[2.75rem]/[1.1]">{title}</h1>
        {description && (
          <p className="mt-3 text-lg text-pretty text-muted-foreground">{description}</p>
        )}
      </div>
      {actions && <div className="flex flex-wrap gap-2">{actions}</div>}
    </div>
  );
}
