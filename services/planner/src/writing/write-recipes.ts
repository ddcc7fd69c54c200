import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import type { Recipe } from '@larder/food';
import pLimit from 'p-limit';
import type { Brief } from './briefs/brief.ts';
import type { Failure, ModelClient } from './model-client.ts';
import type { Message } from './model-request.ts';
import type { Verdict } from './replies/verify-reply.ts';
import { NO_TOKENS, addTokens, type Tokens } from './usage.ts';

const MAX_CORRECTION_LENGTH = 800;
const MAX_QUOTED_LENGTH = 5000;
const HOPELESS: readonly Failure[] = ['rejected', 'out-of-credit'];
const TOO_LONG = 'Your last reply was cut off. Write a shorter recipe.';

interface Assignment {
  briefs: Brief[];
  verify: (text: string, brief: Brief, accepted: Recipe[]) => Promise<Verdict>;
  /** On the clock of `performance.now()`. */
  endsAt: number;
}

const openingOf = ({ prompt }: Brief): Message => ({ role: 'user', content: prompt });

/** If every brief were tried twice, and every reply were as long as it may be. */
export function mostTokensFor(client: ModelClient, briefs: Brief[]): Tokens {
  return briefs
    .flatMap((brief) => {
      const first = client.mostTokens([openingOf(brief)]);
      return [first, { ...first, input: first.input + first.output + MAX_CORRECTION_LENGTH }];
    })
    .reduce(addTokens, NO_TOKENS);
}

/** Sends all briefs at once, and tries each a second time with the reason why it failed. */
export async function writeRecipes(client: ModelClient, { briefs, verify, endsAt }: Assignment) {
  const recipes: Recipe[] = [];
  const results: Record<string, number> = {};
  let tokens = NO_TOKENS;
  const tally = (result: string) => (results[result] = (results[result] ?? 0) + 1);
  const msLeft = () => Math.max(0, Math.floor(endsAt - performance.now()));
  const signal = AbortSignal.timeout(msLeft());
  const hopeless = new AbortController();
  const timeUp = once(signal, 'abort').then(() => undefined);
  // One at a time, so that of two like replies the second sees the first.
  const inTurn = pLimit(1);

  async function judge(text: string, brief: Brief): Promise<Message[] | undefined> {
    const verdict = signal.aborted
      ? undefined
      : await Promise.race([verify(text, brief, recipes), timeUp]);
    if (!verdict || 'recipe' in verdict) {
      if (verdict) recipes.push(verdict.recipe);
      tally(verdict ? 'accepted' : 'cut-off');
      return undefined;
    }
    tally(verdict.objections[0].code);
    const reasons = [...new Set(verdict.objections.map(({ message }) => `- ${message}`))];
    const correction = reasons.join('\n').slice(0, MAX_CORRECTION_LENGTH).toWellFormed();
    return [
      { role: 'assistant', content: text.slice(0, MAX_QUOTED_LENGTH).toWellFormed() },
      { role: 'user', content: `That cannot be used:\n${correction}\nSend it again, corrected.` },
    ];
  }

  /** Resolves with what to add to the brief for another try, if one could help. */
  async function attempt(brief: Brief, added: Message[], isLast: boolean) {
    const answer = await client.ask([openingOf(brief), ...added], signal, hopeless.signal);
    if (!answer) return undefined;
    tokens = addTokens(tokens, answer.tokens);
    if ('text' in answer) return inTurn(judge, answer.text, brief);

    const { failure, retryAfterMs = 0 } = answer;
    tally(failure);
    if (HOPELESS.includes(failure)) hopeless.abort();
    if (isLast || hopeless.signal.aborted || retryAfterMs >= msLeft()) return undefined;
    await pause(retryAfterMs);
    return failure === 'truncated' ? [{ role: 'user' as const, content: TOO_LONG }] : [];
  }

  await Promise.all(
    briefs.map(async (brief) => {
      const added = await attempt(brief, [], false);
      if (added) await attempt(brief, added, true);
    }),
  );
  // The order of arrival must not decide the plan.
  return { recipes: recipes.sort((a, b) => a.id.localeCompare(b.id)), tokens, results };
}
