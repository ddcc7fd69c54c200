import { setTimeout as pause } from 'node:timers/promises';
import express from 'express';
import { countTokens } from 'gpt-tokenizer';
import { z } from 'zod';
import { serve } from '../serve.ts';
import { composeRecipe } from './compose-recipe.ts';
import { CHOICE_FAULTS, HTTP_FAULTS, RECIPE_FAULTS, type Fault } from './faults.ts';
import { readBriefs } from './read-prompt.ts';

const requestSchema = z.looseObject({
  model: z.string(),
  messages: z.array(z.object({ role: z.string(), content: z.string() })),
  response_format: z.object({
    type: z.literal('json_schema'),
    json_schema: z.object({ name: z.string(), strict: z.literal(true), schema: z.looseObject({}) }),
  }),
});

export interface ModelCall {
  body: z.infer<typeof requestSchema>;
  /** The first user message. */
  prompt: string;
  /** Whether it quotes an earlier reply. */
  isCorrection: boolean;
}

/** The default model's published speed. */
export const REAL_PACE = { firstTokenMs: 700, tokensPerSecond: 130 };

const isIn = <Table extends object>(table: Table, key: unknown): key is keyof Table =>
  typeof key === 'string' && key in table;

function write({ prompt, isCorrection }: ModelCall, fault: Fault | undefined) {
  const recipes = readBriefs(prompt)
    .map((brief) => composeRecipe(brief, Number(isCorrection)))
    .map((recipe) => (isIn(RECIPE_FAULTS, fault) ? RECIPE_FAULTS[fault](recipe) : recipe));
  const content = JSON.stringify(recipes.length === 1 ? recipes[0] : { recipes });
  const choice = isIn(CHOICE_FAULTS, fault) ? CHOICE_FAULTS[fault](content) : undefined;
  return { tokens: countTokens(content), content, ending: 'stop', ...choice };
}

/**
 * A Chat Completions server on loopback, for tests and benchmarks. It answers at once unless it is
 * given a pace, counts tokens as OpenAI's models do, and caches nothing.
 */
export async function startModelStandIn({ firstTokenMs = 0, tokensPerSecond = Infinity } = {}) {
  const control: {
    requests: ModelCall[];
    /** The most calls that were open at once. */
    peak: number;
    script?: (call: ModelCall) => Fault | undefined;
  } = { requests: [], peak: 0 };
  let open = 0;

  const app = express().use(express.json({ limit: '1mb' }));
  app.post('/v1/{*path}', async (req, res) => {
    const arrivedAt = performance.now();
    control.peak = Math.max(control.peak, ++open);
    res.on('close', () => open--);
    const body = requestSchema.parse(req.body);
    const call = {
      body,
      prompt: body.messages.find(({ role }) => role === 'user')?.content ?? '',
      isCorrection: body.messages.some(({ role }) => role === 'assistant'),
    };
    control.requests.push(call);
    const fault = req.path === '/v1/chat/completions' ? control.script?.(call) : undefined;
    if (isIn(HTTP_FAULTS, fault)) {
      HTTP_FAULTS[fault](res);
      return;
    }

    const { tokens, ending, ...message } = write(call, fault);
    const read = [
      ...body.messages.map(({ content }) => content),
      JSON.stringify(body.response_format),
    ];
    const usage = { prompt_tokens: countTokens(read.join('\n')), completion_tokens: tokens };
    const dueAt = arrivedAt + firstTokenMs + (tokens / tokensPerSecond) * 1000;
    await pause(Math.max(0, dueAt - performance.now()), undefined, { ref: false });
    res.json({
      object: 'chat.completion',
      model: body.model,
      choices: [{ index: 0, finish_reason: ending, message: { role: 'assistant', ...message } }],
      usage,
    });
  });
  const server = await serve(app);
  const url = `${server.url}/v1`;
  return Object.assign(control, { url, env: { OPENAI_BASE_URL: url }, stop: server.stop });
}
