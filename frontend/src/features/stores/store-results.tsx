import type { Plan, StoreSearch } from '@larder/contracts';
import { Map as MapIcon, Navigation } from 'lucide-react';
import { buttonClass } from '../../components/ui/button.tsx';
import { EmptyState } from '../../components/ui/empty-state.tsx';
import { countOf } from '../../lib/format.ts';
import { OrderButton } from './order-button.tsx';
import { OutsideLink } from './outside-link.tsx';

function Credit({ source, attributions }: StoreSearch) {
  if (source !== 'google') return <>Stores come from USDA’s list of SNAP retailers.</>;
  return (
    <>
      Results from{' '}
      <span translate="no" className="font-medium whitespace-nowrap text-foreground">
        Google Maps
      </span>
      {attributions.map(({ provider, url }) => (
        <span key={provider}>
          ,{' '}
          {url ? (
            <OutsideLink href={url} className="link">
              {provider}
            </OutsideLink>
          ) : (
            provider
          )}
        </span>
      ))}
      .
    </>
  );
}

interface StoreResultsProps {
  plan: Plan;
  zipCode: string;
  search: StoreSearch;
}

export function StoreResults({ plan, zipCode, search }: StoreResultsProps) {
  const { stores, source, place, mapsSearchUrl } = search;
  if (stores.length === 0) {
    return (
      <EmptyState
        as="h3"
        picture="store"
        title={source === 'none' ? 'No store list is loaded yet' : place}
        description={
          source === 'none'
            ? `This site’s administrator hasn’t loaded the list of stores. A map can show you those near ${place}.`
            : 'No stores found near this location. Please try another zip code.'
        }
        action={
          <OutsideLink href={mapsSearchUrl} className={buttonClass({ variant: 'secondary' })}>
            <MapIcon aria-hidden /> Search on a map
          </OutsideLink>
        }
      />
    );
  }
  return (
    <>
      <h3 className="text-xl">
        {countOf(stores.length, 'store')} near {place}
      </h3>
      <p className="mt-1 text-sm text-muted-foreground">
        <Credit {...search} /> Distances are straight lines from the middle of the zip code.
      </p>
      <ul className="mt-4 grid gap-3 @3xl:grid-cols-2">
        {stores.map(({ id, name, address, distance, supportsDelivery, directionsUrl }) => (
          <li
            key={id}
            className="flex min-w-0 flex-col justify-between gap-3 rounded-2xl border p-4"
          >
            <div className="flex items-start justify-between gap-3">
              <div className="min-w-0">
                <h4 className="font-semibold">{name}</h4>
                <p className="text-sm text-muted-foreground">{address}</p>
              </div>
              <span className="badge shrink-0 bg-muted tabular-nums">{distance.toFixed(1)} mi</span>
            </div>
            <div className="flex flex-wrap items-center gap-2">
              <OutsideLink href={directionsUrl} className={buttonClass({ variant: 'outline' })}>
                <Navigation aria-hidden /> Directions<span className="sr-only"> to {name}</span>
              </OutsideLink>
              {supportsDelivery && (
                <OrderButton plan={plan} store={{ storeId: id, storeName: name, zipCode }} />
              )}
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}
