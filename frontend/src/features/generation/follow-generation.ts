import type { GenerationEvent, GenerationStep } from '@larder/contracts';
import { toApiFailure, type ApiFailure } from '../../lib/api-error.ts';

const PATIENCE_MS = 90_000;

const LOST_TRACK = toApiFailure(503, {
  code: 'still_working',
  message:
    'Your plan is taking longer than it should. It will appear under Meal Plans when it is ready.',
});

/** The server gave no outcome, as when a reload cuts the call off. */
export const isUnanswered = (failure?: ApiFailure) =>
  failure === LOST_TRACK || failure?.status === 0;

type Outcome = { planId: number } | { failure: unknown };

/** Reports each step until the generation ends. A dropped connection is picked up again. */
export function followGeneration(
  id: string,
  onStep: (step: GenerationStep) => void,
  signal: AbortSignal,
) {
  const source = new EventSource(`/api/generations/${id}`);
  const outcome = new Promise<Outcome>((resolve) => {
    const giveUp = () => resolve({ failure: LOST_TRACK });
    setTimeout(giveUp, PATIENCE_MS);
    signal.addEventListener('abort', giveUp);
    source.onerror = () => {
      if (source.readyState === EventSource.CLOSED) giveUp();
    };
    source.onmessage = ({ data }: MessageEvent<string>) => {
      const event = JSON.parse(data) as GenerationEvent;
      if (event.state === 'running') onStep(event.step);
      if (event.state === 'done') resolve(event);
      if (event.state === 'failed') resolve({ failure: toApiFailure(event.status, event.error) });
    };
  });
  return outcome.finally(() => source.close());
}
