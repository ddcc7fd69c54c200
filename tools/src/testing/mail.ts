import type { ReceivedMail } from '../stand-ins/mail.ts';
import { ApiClient } from './api-client.ts';
import { eventually } from './eventually.ts';
import type { Stack } from './stack.ts';

/** What the test inbox holds for an address, newest first. */
export async function readMail(stack: Stack, to: string) {
  const inbox = new ApiClient(stack.standIns.mail?.url ?? '');
  return (await inbox.get<ReceivedMail[]>(`/messages?to=${encodeURIComponent(to)}`)).body;
}

/** Waits for a mail with a link to this page, and returns the newest such link. */
export const waitForLink = (stack: Stack, to: string, path: string) =>
  eventually(async () => {
    const start = `${stack.env.PUBLIC_URL ?? ''}${path}#token=`;
    const words = (await readMail(stack, to)).flatMap(({ text }) => text.split(/\s+/));
    const url = words.find((word) => word.startsWith(start));
    if (!url) throw new Error(`No mail to ${to} links to ${path}.`);
    return { url, token: url.slice(start.length) };
  });
