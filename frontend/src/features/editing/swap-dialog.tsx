import type { Plan } from '@larder/contracts';
import { OnDemand } from '../../components/ui/on-demand.tsx';
import { Skeleton } from '../../components/ui/skeleton.tsx';
import { Tabs, TabsContent, TabsList, TabsTrigger } from '../../components/ui/tabs.tsx';
import { usePlanSlots } from '../../lib/plan-slots.ts';
import { findSlot, slotLabel } from '../../lib/plan.ts';
import { AlternativeList } from './alternative-list.tsx';
import { EditDialog } from './edit-dialog.tsx';

interface SwapDialogProps {
  plan: Plan;
  slotId: string;
  onClose: () => void;
}

function describe(plan: Plan, slotId: string) {
  const meal = findSlot(plan, slotId)?.meal;
  if (!meal) return 'Portions are sized to fit the rest of the day.';
  const { name, leftoverFor } = meal;
  return leftoverFor
    ? `In place of ${name}. Its leftovers are ${slotLabel(plan, leftoverFor)}, which changes with it.`
    : `In place of ${name}.`;
}

/** Chooses a meal for a slot, filled or empty. */
export default function SwapDialog({ plan, slotId, onClose }: SwapDialogProps) {
  const { RecipePicker } = usePlanSlots();
  const slot = findSlot(plan, slotId);
  if (!slot) return null;

  return (
    <EditDialog
      plan={plan}
      title={`${slot.meal ? 'Swap' : 'Add'} ${slotLabel(plan, slotId)}`}
      description={describe(plan, slotId)}
      onClose={onClose}
    >
      {(editor) => (
        <Tabs defaultValue="suggestions">
          <TabsList aria-label="Where to look" className="mb-4">
            <TabsTrigger value="suggestions">Suggestions</TabsTrigger>
            <TabsTrigger value="search">Search Recipes</TabsTrigger>
          </TabsList>
          <TabsContent value="suggestions">
            <AlternativeList plan={plan} slotId={slotId} editor={editor} />
          </TabsContent>
          <TabsContent value="search">
            <OnDemand fallback={<Skeleton className="h-72" />}>
              <RecipePicker
                meal={slot.type}
                disabled={editor.sending !== undefined}
                onPick={(recipeId) => editor.submit({ type: 'swap', slotId, recipeId })}
              />
            </OnDemand>
          </TabsContent>
        </Tabs>
      )}
    </EditDialog>
  );
}
