import { Skeleton } from '../../components/ui/skeleton.tsx';

export function LoadingCards({ label }: { label: string }) {
  return (
    <div role="status" className="grid gap-4 sm:grid-cols-2 lg:grid-cols-3 lg:gap-6">
      <span className="sr-only">{label}</span>
      {[1, 2, 3].map((key) => (
        <Skeleton key={key} className="h-56 rounded-card" />
      ))}
    </div>
  );
}
