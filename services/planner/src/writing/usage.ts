import type { ModelConfig } from './model-settings.ts';

const CACHE_WRITE_FACTOR = 1.25;
/** Lists of ids and figures take more tokens than prose, which has about four letters to one. */
const LETTERS_PER_TOKEN = 2.5;

/** `cached` and `cacheWritten` are parts of `input`. */
export interface Tokens {
  input: number;
  cached: number;
  cacheWritten: number;
  output: number;
}

export const NO_TOKENS: Tokens = { input: 0, cached: 0, cacheWritten: 0, output: 0 };

/** What one generation asked of the model. */
export interface Usage {
  model: string;
  tokens: Tokens;
  costMicrodollars: number;
  /** How many calls ended in each way. */
  results: Record<string, number>;
}

export const callsOf = ({ results }: Usage) =>
  Object.values(results).reduce((sum, count) => sum + count, 0);

export const addTokens = (a: Tokens, b: Tokens): Tokens => ({
  input: a.input + b.input,
  cached: a.cached + b.cached,
  cacheWritten: a.cacheWritten + b.cacheWritten,
  output: a.output + b.output,
});

export const estimateTokens = (letters: number) => Math.ceil(letters / LETTERS_PER_TOKEN);

/** A price in dollars per million tokens is one in microdollars per token. */
export function microdollarsOf(tokens: Tokens, prices: ModelConfig): number {
  const { input, cached, cacheWritten, output } = tokens;
  const uncached = Math.max(0, input - cached) + cacheWritten * (CACHE_WRITE_FACTOR - 1);
  return Math.ceil(
    uncached * prices.MODEL_INPUT_USD_PER_MTOK +
      cached * prices.MODEL_CACHED_USD_PER_MTOK +
      output * prices.MODEL_OUTPUT_USD_PER_MTOK,
  );
}
