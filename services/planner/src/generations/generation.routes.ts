import { GENERATION_WAIT_MS, routes } from '@larder/contracts';
import {
  HttpError,
  SENT,
  closedSignal,
  handle,
  parseInput,
  sendJsonText,
  unavailable,
  type OpenEventStream,
} from '@larder/service-kit';
import { z } from 'zod';
import type { PlanService } from '../plans/plan.service.ts';
import type { GenerationService } from './generation.service.ts';

const keySchema = z
  .string()
  .min(1, 'The Idempotency-Key is empty')
  .max(255, 'An Idempotency-Key may have at most 255 characters')
  .optional();

export const generationHandlers = (
  openStream: OpenEventStream,
  generations: GenerationService,
  plans: PlanService,
) => [
  handle(routes.startGeneration, async ({ caller: { userId }, body, req, res }) => {
    const key = parseInput(keySchema, req.get('idempotency-key'), 'Idempotency-Key');
    const id = await generations.start(userId, body.request, body.context, key);

    if (/\brespond-async\b/i.test(req.get('prefer') ?? '')) {
      const location = routes.followGeneration.path.replace(':id', id);
      res
        .status(202)
        .location(location)
        .set('preference-applied', 'respond-async')
        .json({ generationId: id });
      return SENT;
    }
    const patience = AbortSignal.any([AbortSignal.timeout(GENERATION_WAIT_MS), closedSignal(res)]);
    const outcome = await generations.follow(userId, id, patience);
    if (!outcome)
      throw unavailable(
        'Your plan is taking longer than it should. It will appear under Meal Plans when it is ready.',
      );
    if (outcome.state === 'failed') throw new HttpError(outcome.status, outcome.error);
    return sendJsonText(res, await plans.requirePlanJson(userId, outcome.planId));
  }),

  handle(routes.followGeneration, async ({ caller: { userId }, params: { id }, res }) => {
    const ended = await generations.requireProgress(userId, id);
    const stream = openStream(res, `user ${userId}`);
    if (!ended) stream.send({ state: 'queued' });
    const outcome = ended ?? (await generations.follow(userId, id, stream.closed, stream.send));
    if (outcome) stream.send(outcome);
    stream.end();
    return SENT;
  }),
];
