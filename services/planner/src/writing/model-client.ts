import { inSpan, type Logger } from '@larder/service-kit';
import OpenAI, { APIConnectionError, APIError } from 'openai';
import pLimit from 'p-limit';
import { z } from 'zod';
import { OPENAI_URL, buildRequest, type Message } from './model-request.ts';
import type { ModelConfig } from './model-settings.ts';
import { NO_TOKENS, estimateTokens, type Tokens } from './usage.ts';

const MAX_REPLY_BYTES = 512 * 1024;
const RETRY_AFTER_MS = 500;
const OUT_OF_CREDIT = /insufficient_quota|credit_balance_exhausted|(spend|usage)_limit_exceeded/;

/** `rejected` and `out-of-credit` would meet every other call too. */
export type Failure =
  | 'truncated'
  | 'declined'
  | 'bad-response'
  | 'rate-limited'
  | 'server-error'
  | 'unreachable'
  | 'rejected'
  | 'out-of-credit'
  | 'cut-off';

type Answer = { tokens: Tokens } & ({ text: string } | { failure: Failure; retryAfterMs?: number });

export interface ModelClient {
  /** Never rejects. Either signal stops a call that is not sent yet, which then gives nothing. */
  ask: (
    messages: Message[],
    deadline: AbortSignal,
    withdrawn: AbortSignal,
  ) => Promise<Answer | undefined>;
  /** What a call is taken to use when the server does not say. */
  mostTokens: (messages: Message[]) => Tokens;
}

const count = z.int().min(0).max(2_000_000);
const usageSchema = z
  .object({
    prompt_tokens: count,
    completion_tokens: count,
    prompt_tokens_details: z
      .object({ cached_tokens: count.nullish(), cache_write_tokens: count.nullish() })
      .nullish(),
  })
  .transform(({ prompt_tokens, completion_tokens, prompt_tokens_details: details }): Tokens => ({
    input: prompt_tokens,
    cached: details?.cached_tokens ?? 0,
    cacheWritten: details?.cache_write_tokens ?? 0,
    output: completion_tokens,
  }));
const choiceSchema = z.object({
  finish_reason: z.string(),
  message: z.object({ content: z.string().nullish(), refusal: z.string().nullish() }),
});
const completionSchema = z.object({
  choices: z.tuple([choiceSchema], z.unknown()),
  usage: usageSchema.optional().catch(undefined),
});

const boundedFetch: typeof fetch = async (url, options) => {
  const response = await fetch(url, { ...options, redirect: 'error' });
  let bytes = 0;
  const bound = new TransformStream<Uint8Array>({
    transform(chunk, stream) {
      bytes += chunk.length;
      if (bytes > MAX_REPLY_BYTES) stream.error(new Error('The reply is too large.'));
      else stream.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(bound), response);
};

function readCompletion(body: unknown, mostTokens: Tokens): Answer {
  const { choices, usage: tokens = mostTokens } = completionSchema.parse(body);
  const [{ finish_reason: ending, message }] = choices;
  if (ending === 'length') return { tokens, failure: 'truncated' };
  if (ending !== 'stop' || message.refusal || !message.content) {
    return { tokens, failure: 'declined' };
  }
  return { tokens, text: message.content };
}

function failureOf({ status = 0, type, code }: APIError): Failure {
  if (OUT_OF_CREDIT.test(`${type} ${code}`)) return 'out-of-credit';
  if (status === 429) return 'rate-limited';
  return status >= 500 || status === 408 || status === 409 ? 'server-error' : 'rejected';
}

function retryAfterMs({ headers }: APIError): number {
  const asked =
    Number(headers?.get('retry-after-ms')) || Number(headers?.get('retry-after')) * 1000;
  return asked > 0 ? asked : RETRY_AFTER_MS * (1 + Math.random());
}

export function createModelClient(config: ModelConfig, logger: Logger): ModelClient {
  const limit = pLimit(config.MODEL_CONCURRENCY);
  const openai = new OpenAI({
    apiKey: config.OPENAI_API_KEY ?? 'none',
    baseURL: config.OPENAI_BASE_URL ?? OPENAI_URL,
    fetch: boundedFetch,
    timeout: config.MODEL_DEADLINE_MS,
    // The SDK would also retry when the credit has run out, and knows nothing of the deadline.
    maxRetries: 0,
    logLevel: 'off',
  });

  function mostTokens(messages: Message[]): Tokens {
    const input = estimateTokens(JSON.stringify(buildRequest(config, messages)).length);
    return { ...NO_TOKENS, input, output: config.MODEL_MAX_OUTPUT_TOKENS };
  }

  async function call(messages: Message[], signal: AbortSignal): Promise<Answer> {
    const most = mostTokens(messages);
    try {
      return await inSpan('model call', async () =>
        readCompletion(
          await openai.chat.completions.create(buildRequest(config, messages), { signal }),
          most,
        ),
      );
    } catch (caught) {
      // A call that was cut off, or whose reply cannot be read, may be billed all the same.
      if (signal.aborted) return { tokens: most, failure: 'cut-off' };
      if (!(caught instanceof APIError)) return { tokens: most, failure: 'bad-response' };
      const error = caught as APIError;
      const failure = caught instanceof APIConnectionError ? 'unreachable' : failureOf(error);
      if (failure === 'rejected' || failure === 'out-of-credit') {
        // The message stays out: it may quote the prompt.
        const { status, code, param } = error;
        logger.error({ failure, status, code, param }, 'the model server turned a call down');
      }
      return { tokens: NO_TOKENS, failure, retryAfterMs: retryAfterMs(error) };
    }
  }

  return {
    mostTokens,
    async ask(messages, deadline, withdrawn) {
      const signal = AbortSignal.any([deadline, withdrawn]);
      if (signal.aborted) return undefined;
      // A call that waits behind other households' must still end with its own deadline.
      const waiting = Promise.withResolvers<undefined>();
      const giveUp = () => {
        waiting.resolve(undefined);
      };
      signal.addEventListener('abort', giveUp);
      const answer = limit(() => {
        signal.removeEventListener('abort', giveUp);
        return signal.aborted ? undefined : call(messages, deadline);
      });
      return Promise.race([answer, waiting.promise]);
    },
  };
}
