import { TriangleAlert } from 'lucide-react';

export function Warnings({ warnings }: { warnings: string[] }) {
  return (
    <ul className="space-y-1.5 rounded-xl bg-warning-soft px-3 py-2.5 text-sm">
      {warnings.map((warning) => (
        <li key={warning} className="flex gap-2">
          <TriangleAlert aria-hidden className="mt-0.5 size-4 shrink-0 text-warning" />
          <span className="min-w-0">{warning}</span>
        </li>
      ))}
    </ul>
  );
}
