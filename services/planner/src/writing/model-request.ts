import { readFileSync } from 'node:fs';
import { zodResponseFormat } from 'openai/helpers/zod';
import type { ChatCompletionCreateParamsNonStreaming } from 'openai/resources/chat/completions';
import { DEFAULT_MODEL, type ModelConfig } from './model-settings.ts';
import { requestedReplySchema } from './replies/reply-schema.ts';

export const OPENAI_URL = 'https://api.openai.com/v1';

const INSTRUCTIONS = readFileSync(new URL('./prompts/recipe-writer.txt', import.meta.url), 'utf8');
const RESPONSE_FORMAT = zodResponseFormat(requestedReplySchema, 'recipe');
const HAS_CACHE_BREAKPOINTS = /^gpt-(5\.[6-9]|[6-9])/;

export interface Message {
  role: 'user' | 'assistant';
  content: string;
}

/** The instructions and the schema never change, so a server can cache them for every household. */
export function buildRequest(
  config: ModelConfig,
  messages: Message[],
): ChatCompletionCreateParamsNonStreaming {
  const { OPENAI_MODEL: model, MODEL_MAX_OUTPUT_TOKENS: maxTokens } = config;
  // Some models reject this field, and the default model reasons slowly without it.
  const effort = config.MODEL_REASONING_EFFORT ?? (model === DEFAULT_MODEL ? 'none' : undefined);
  const request = {
    model,
    messages: [{ role: 'system' as const, content: INSTRUCTIONS }, ...messages],
    response_format: RESPONSE_FORMAT,
    ...(effort && { reasoning_effort: effort }),
  };
  const { hostname } = new URL(config.OPENAI_BASE_URL ?? OPENAI_URL);
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Ollama reads no other limit.
  if (!hostname.endsWith('.openai.com')) return { ...request, max_tokens: maxTokens };

  const forOpenAi = {
    ...request,
    max_completion_tokens: maxTokens,
    store: false,
    prompt_cache_key: 'larder-recipe',
  };
  if (!HAS_CACHE_BREAKPOINTS.test(model)) return forOpenAi;
  const explicit = { mode: 'explicit' } as const;
  const prefix = { type: 'text', text: INSTRUCTIONS, prompt_cache_breakpoint: explicit } as const;
  return {
    ...forOpenAi,
    messages: [{ role: 'system', content: [prefix] }, ...messages],
    // Otherwise each brief is written to the cache too, at a surcharge, and never read.
    prompt_cache_options: explicit,
  };
}
