import { ExternalLink } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { Spinner } from '../../components/ui/spinner.tsx';
import { toApiFailure } from '../../lib/api-error.ts';
import { useApiDispatch } from '../../lib/api.ts';
import { countOf } from '../../lib/format.ts';
import { ownListPath } from '../../lib/shopping/list-api.ts';
import { sendChanges } from '../../lib/shopping/send-changes.ts';
import { unsentChanges } from '../../lib/shopping/unsent-changes.ts';
import { OrderFailure } from './order-failure.tsx';
import { OutsideLink } from './outside-link.tsx';
import { storesApi, type OrderOptions } from './stores-api.ts';

/** The height and colors that Instacart requires of a link to it. */
const INSTACART_BUTTON = 'button min-h-[46px] w-full bg-[#003D29] text-[#FAF1E5] dark:border-input';

type Outcome = { url: string; itemCount: number } | { error: unknown };

/** Asks for the link when it is mounted. */
export function OrderLink({ planId, ...options }: OrderOptions & { planId: number }) {
  const dispatch = useApiDispatch();
  const [orderGroceries] = storesApi.useOrderGroceriesMutation();
  const [outcome, setOutcome] = useState<Outcome>();

  async function order() {
    // The server must have every tick first, or it would order what is already in the cart.
    await sendChanges(dispatch);
    if (unsentChanges().some(({ listPath }) => listPath === ownListPath(planId)))
      return { error: toApiFailure(0) };
    const { data, error } = await orderGroceries({ planId, ...options });
    return data ?? { error };
  }
  const isWaiting = outcome === undefined;
  const start = useEffectEvent(() => void order().then(setOutcome));
  useEffect(() => {
    if (isWaiting) start();
  }, [isWaiting]);

  if (!outcome) {
    return (
      <div className="grid h-36 place-items-center">
        <Spinner label="Preparing your list" />
      </div>
    );
  }
  if ('error' in outcome)
    return <OrderFailure error={outcome.error} onRetry={() => setOutcome(undefined)} />;
  return (
    <div className="space-y-4">
      <p role="status" className="font-semibold">
        Your list of {countOf(outcome.itemCount, 'item')} is ready.
      </p>
      <OutsideLink href={outcome.url} className={INSTACART_BUTTON}>
        Shop ingredients <ExternalLink aria-hidden />
      </OutsideLink>
      <p className="text-sm text-muted-foreground">
        You choose the store and see its prices on Instacart. It doesn’t know your allergies, so
        check each product, and take off any staples that you have.
      </p>
    </div>
  );
}
