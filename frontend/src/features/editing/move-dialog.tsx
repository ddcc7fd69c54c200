import type { Meal, Plan } from '@larder/contracts';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { FoodPicture } from '../../components/food-picture.tsx';
import { SegmentedControl } from '../../components/ui/segmented-control.tsx';
import { MEAL_LABELS, MEAL_TYPES, findSlot, slotLabel, slotsOfDay } from '../../lib/plan.ts';
import { EditDialog } from './edit-dialog.tsx';

const MEAL_OPTIONS = MEAL_TYPES.map((value) => ({ value, label: MEAL_LABELS[value] }));

interface MoveDialogProps {
  plan: Plan;
  meal: Meal;
  onClose: () => void;
}

export default function MoveDialog({ plan, meal: { name, slotId }, onClose }: MoveDialogProps) {
  const [type, setType] = useState(findSlot(plan, slotId)?.type ?? 'dinner');
  const targets = plan.days
    .flatMap(slotsOfDay)
    .filter((slot) => slot.type === type && slot.id !== slotId);

  return (
    <EditDialog
      plan={plan}
      title={`Move ${slotLabel(plan, slotId)}`}
      description={`Choose a place for ${name}. A meal that is already there trades places with it.`}
      onClose={onClose}
    >
      {({ sending, submit }) => (
        <>
          <SegmentedControl
            label="Meal"
            className="mb-4 max-[26rem]:grid max-[26rem]:grid-cols-2 max-[26rem]:rounded-3xl"
            value={type}
            onValueChange={setType}
            options={MEAL_OPTIONS}
          />
          {targets.length === 0 && (
            <p className="py-6 text-center text-muted-foreground">
              This plan has no other {type}. Choose another meal above.
            </p>
          )}
          <ul className="grid grid-cols-1 gap-2 sm:grid-cols-2">
            {targets.map(({ id, meal }) => (
              <li key={id}>
                <button
                  type="button"
                  className="flex size-full items-center gap-3 rounded-2xl border p-2.5 text-left transition-colors hover:bg-muted disabled:opacity-55"
                  disabled={sending !== undefined}
                  onClick={() => submit({ type: 'move', slotId, toSlotId: id })}
                >
                  {meal ? (
                    <FoodPicture name={meal.name} className="size-12" />
                  ) : (
                    <span className="grid size-12 shrink-0 place-items-center rounded-full border border-dashed border-input text-muted-foreground">
                      <Plus aria-hidden className="size-5" />
                    </span>
                  )}
                  <span className="min-w-0">
                    <b className="block font-semibold">{slotLabel(plan, id)}</b>
                    <span className="block truncate text-sm text-muted-foreground">
                      {meal?.name ?? 'Not planned'}
                    </span>
                  </span>
                </button>
              </li>
            ))}
          </ul>
        </>
      )}
    </EditDialog>
  );
}
