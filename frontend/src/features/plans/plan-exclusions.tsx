import type { Plan } from '@larder/contracts';
import { ShieldCheck } from 'lucide-react';
import { TagMeaning } from '../../components/tag-meaning.tsx';

export function PlanExclusions({ plan: { metadata } }: { plan: Plan }) {
  const { allergyReadings, dislikeReadings } = metadata;
  const readings = [...allergyReadings, ...dislikeReadings];
  if (readings.length === 0) return null;
  return (
    <section aria-label="Left out of this plan" className="card flex gap-3 py-4">
      <ShieldCheck aria-hidden className="mt-0.5 size-5 shrink-0 text-primary" />
      <div className="min-w-0 space-y-1">
        <h3 className="font-sans font-semibold tracking-normal">Left out of this plan</h3>
        {readings.map((reading, index) => (
          <TagMeaning key={index} reading={reading} />
        ))}
        {allergyReadings.length > 0 && (
          <p className="pt-1 text-sm">Products vary, so always read the labels on what you buy.</p>
        )}
      </div>
    </section>
  );
}
