import type { Meal } from '@larder/contracts';
import { shownIngredients } from '@larder/contracts/shown-ingredients';
import { ArrowLeft, ArrowRight, Check, Timer } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { useRef, useState, type KeyboardEvent } from 'react';
import { Button } from '../../../components/ui/button.tsx';
import { Checkbox } from '../../../components/ui/checkbox.tsx';
import { ConfirmDialog } from '../../../components/ui/confirm-dialog.tsx';
import { DialogPanel } from '../../../components/ui/dialog.tsx';
import { Meter } from '../../../components/ui/meter.tsx';
import { amountsFor } from '../leftovers.ts';
import { durationLabel, stepDurations } from './step-durations.ts';
import { TimerTray } from './timer-tray.tsx';
import { useTimers } from './use-timers.ts';
import { useWakeLock } from './use-wake-lock.ts';

const KEY_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export default function CookMode(props: { meal: Meal; onClose: () => void }) {
  // A swap on another device must not change the recipe under the cook's hands.
  const [meal] = useState(props.meal);
  const [stepIndex, setStepIndex] = useState(0);
  const [isLeaving, setIsLeaving] = useState(false);
  const page = useRef<HTMLDivElement>(null);
  const timers = useTimers();
  const isAwake = useWakeLock();

  const stepCount = meal.instructions.length;
  const step = meal.instructions[stepIndex] ?? '';
  const isLast = stepIndex >= stepCount - 1;

  function turn(by: number) {
    setStepIndex(Math.max(0, Math.min(stepCount - 1, stepIndex + by)));
    page.current?.scrollTo(0, 0);
  }

  function turnByKey({ key }: KeyboardEvent) {
    const by = KEY_STEPS[key];
    if (by) turn(by);
  }

  function leave() {
    if (timers.running.some(({ secondsLeft }) => secondsLeft > 0)) setIsLeaving(true);
    else props.onClose();
  }

  return (
    <>
      <Radix.Root open onOpenChange={leave}>
        <Radix.Portal>
          <Radix.Overlay className="fixed inset-0 z-50 bg-background">
            <DialogPanel
              title={<span className="line-clamp-2 max-sm:text-xl">{meal.name}</span>}
              description={isAwake ? 'Cook mode. The screen stays on.' : 'Cook mode'}
              className="mx-auto flex h-full max-w-6xl flex-col p-4 outline-none sm:p-8"
              onKeyDown={turnByKey}
            >
              <Meter
                hideLabel
                label="Progress"
                value={stepIndex + 1}
                max={stepCount}
                valueText={`Step ${stepIndex + 1} of ${stepCount}`}
              />
              <div
                ref={page}
                className="-mx-1 grid min-h-0 flex-1 grid-cols-1 content-start items-start gap-x-14 gap-y-8 overflow-y-auto px-1 py-6 md:grid-cols-[1fr_19rem] md:py-10"
              >
                <div>
                  <div aria-live="polite" aria-atomic>
                    <h3 className="eyebrow text-sm text-accent">
                      Step {stepIndex + 1} of {stepCount}
                    </h3>
                    <p className="mt-3 text-2xl/snug font-medium lg:text-4xl/snug">{step}</p>
                  </div>
                  <div className="mt-6 flex flex-wrap gap-2 empty:hidden max-sm:*:grow">
                    {stepDurations(step).map((seconds) => (
                      <Button
                        key={seconds}
                        variant="secondary"
                        size="lg"
                        onClick={() =>
                          timers.start(`Step ${stepIndex + 1}, ${durationLabel(seconds)}`, seconds)
                        }
                      >
                        <Timer aria-hidden /> Start {durationLabel(seconds)} timer
                      </Button>
                    ))}
                  </div>
                </div>
                <div className="card">
                  <h3 className="eyebrow mb-2">Ingredients {amountsFor(meal)}</h3>
                  {shownIngredients(meal).map((text, index) => (
                    <Checkbox key={index} label={text} className="py-1.5" />
                  ))}
                </div>
              </div>
              <div className="border-t pt-3">
                <TimerTray timers={timers} />
                <div className="flex justify-between gap-3">
                  <Button
                    variant="outline"
                    size="lg"
                    className="px-5 aria-disabled:opacity-55"
                    aria-disabled={stepIndex === 0}
                    onClick={() => turn(-1)}
                  >
                    <ArrowLeft aria-hidden /> Back
                  </Button>
                  <Button
                    size="lg"
                    className="max-sm:flex-1"
                    onClick={isLast ? leave : () => turn(1)}
                  >
                    {isLast ? 'Finish' : 'Next step'}
                    {isLast ? <Check aria-hidden /> : <ArrowRight aria-hidden />}
                  </Button>
                </div>
              </div>
            </DialogPanel>
          </Radix.Overlay>
        </Radix.Portal>
      </Radix.Root>
      <ConfirmDialog
        open={isLeaving}
        onOpenChange={setIsLeaving}
        title="A timer is still running"
        description="Leaving cook mode stops it."
        cancelLabel="Keep cooking"
        confirmLabel="Leave"
        onConfirm={props.onClose}
      />
    </>
  );
}
