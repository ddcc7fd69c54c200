import { Skeleton } from '../../components/ui/skeleton.tsx';

export function PlanSkeleton() {
  return (
    <div role="status" aria-label="Loading your plan" className="space-y-4">
      <Skeleton className="h-56 rounded-card" />
      <Skeleton className="h-160 rounded-card" />
    </div>
  );
}
