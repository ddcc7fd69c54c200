import type { ReactNode } from 'react';
import { Skeleton } from '../../components/ui/skeleton.tsx';
import { PlanSkeleton } from '../../features/plans/plan-skeleton.tsx';

export function DashboardFrame({ username, children }: { username: string; children: ReactNode }) {
  return (
    <div className="page pt-5 sm:pt-9">
      <h1 className="text-2xl/tight has-empty:invisible sm:text-4xl/tight">
        Welcome back, {/* The gateway writes the name into the prerendered page. */}
        <span data-username suppressHydrationWarning>
          {username}
        </span>
      </h1>
      {children}
    </div>
  );
}

export const PANES_CLASS =
  'grid grid-cols-1 items-start gap-4 lg:grid-cols-[22.5rem_minmax(0,1fr)] lg:gap-6';

export const panesSkeleton = (
  <>
    <Skeleton className="h-18 rounded-card lg:h-220" />
    <PlanSkeleton />
  </>
);

/** What shows before the script has arrived, and until the user is known. */
export const dashboardOutline = (
  <div role="status" aria-label="Loading">
    <div aria-hidden>
      <DashboardFrame username="">
        <div className="mt-2 mb-4 h-12 border-b sm:mt-4 sm:mb-6" />
        <div className={PANES_CLASS}>{panesSkeleton}</div>
      </DashboardFrame>
    </div>
  </div>
);
