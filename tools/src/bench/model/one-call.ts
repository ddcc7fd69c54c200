import type { ModelCall } from '../../stand-ins/model/server.ts';
import { timeMs } from '../timing.ts';

const BRIEF_HEADING = '# Brief\n';

/** Sends a week's briefs as one prompt. The stand-in writes the same recipe for the same brief. */
export async function timeOneCall(url: string, calls: readonly ModelCall[]) {
  const [first] = calls;
  if (!first) throw new Error('The week made no call.');
  const briefs = calls.map(({ prompt }) => prompt.slice(prompt.indexOf(BRIEF_HEADING)));
  const lists = first.prompt.slice(0, first.prompt.indexOf(BRIEF_HEADING));
  const messages = [first.body.messages[0], { role: 'user', content: lists + briefs.join('\n') }];
  let outputTokens = 0;
  const ms = await timeMs(async () => {
    const response = await fetch(`${url}/chat/completions`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ ...first.body, messages, max_tokens: undefined }),
    });
    const { usage } = (await response.json()) as { usage: { completion_tokens: number } };
    outputTokens = usage.completion_tokens;
  });
  return { ms, outputTokens };
}
