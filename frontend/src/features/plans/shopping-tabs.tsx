import type { Plan } from '@larder/contracts';
import { ListChecks, MapPin } from 'lucide-react';

import { Tabs, TabsContent, TabsList, TabsTrigger } from '../../components/ui/tabs.tsx';
import { usePlanSlots } from '../../lib/plan-slots.ts';
import { LazyPanel } from './lazy-panel.tsx';

export function ShoppingTabs({ plan, isListElsewhere }: { plan: Plan; isListElsewhere: boolean }) {
  const { GroceryList, FindStores } = usePlanSlots();
  return (
    <Tabs defaultValue="list" className="card">
      <TabsList variant="pill" aria-label="Shopping" className="mb-5 *:px-2">
        <TabsTrigger value="list">
          <ListChecks aria-hidden /> Grocery List
        </TabsTrigger>
        <TabsTrigger value="stores">
          <MapPin aria-hidden /> Find Stores
        </TabsTrigger>
      </TabsList>
      {/* Kept mounted, so that the list is current whenever it is printed. */}
      <TabsContent value="list" forceMount className="data-[state=inactive]:hidden">
        <LazyPanel>{!isListElsewhere && <GroceryList plan={plan} />}</LazyPanel>
      </TabsContent>
      <TabsContent value="stores">
        <LazyPanel>
          <FindStores plan={plan} />
        </LazyPanel>
      </TabsContent>
    </Tabs>
  );
}
