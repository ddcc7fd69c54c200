import { useSite } from '../../lib/site.ts';

/** Keeps its line while the answer loads, so that nothing below it moves. */
export function TestPaymentsNote() {
  return (
    <p className="mt-3 min-h-5 text-center text-sm font-medium text-warning">
      {useSite()?.testPayments && 'Test mode: no money moves here.'}
    </p>
  );
}
