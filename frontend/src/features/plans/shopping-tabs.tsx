import type { Plan } from '@larder/contracts';
import { clsx } from 'clsx';
import { ListChecks, MapPin } from 'lucide-react';
import { lazy } from 'react';
import { OnDemand } from '../../components/ui/on-demand.tsx';
import { Skeleton } from '../../components/ui/skeleton.tsx';
import { Tabs, TabsContent, TabsList, TabsTrigger } from '../../components/ui/tabs.tsx';
import { usePlanSlots } from '../../lib/plan-slots.ts';
import { LazyPanel } from './lazy-panel.tsx';
import { useIsNear } from './use-is-near.ts';

const ListSync = lazy(() => import('./list-sync.tsx'));

export function ShoppingTabs({ plan, isListElsewhere }: { plan: Plan; isListElsewhere: boolean }) {
  const { GroceryList, FindStores } = usePlanSlots();
  // The list's rows outnumber the rest of the page, and begin some screens down.
  const [isNear, watch] = useIsNear();
  return (
    <Tabs ref={watch} defaultValue="list" className={clsx('card', !isNear && 'print:hidden')}>
      <OnDemand>
        <ListSync plan={plan} />
      </OnDemand>
      <TabsList variant="pill" aria-label="Shopping" className="mb-5 *:px-2">
        <TabsTrigger value="list">
          <ListChecks aria-hidden /> Grocery List
        </TabsTrigger>
        <TabsTrigger value="stores">
          <MapPin aria-hidden /> Find Stores
        </TabsTrigger>
      </TabsList>
      <TabsContent value="list" forceMount className="data-[state=inactive]:hidden">
        <LazyPanel>
          {isNear && !isListElsewhere ? <GroceryList plan={plan} /> : <Skeleton className="h-96" />}
        </LazyPanel>
      </TabsContent>
      <TabsContent value="stores">
        <LazyPanel>
          <FindStores plan={plan} />
        </LazyPanel>
      </TabsContent>
    </Tabs>
  );
}
