import { once } from 'node:events';
import type { RequestListener } from 'node:http';
import { buffer } from 'node:stream/consumers';
import escapeHtml from 'escape-html';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { serve } from './serve.ts';
import type { StandIn } from './stand-in.ts';

const MAX_KEPT = 2000;
const MAX_SHOWN = 50;

export interface ReceivedMail {
  to: string[];
  replyTo: string | undefined;
  subject: string;
  text: string;
  receivedAt: string;
}

function renderMail({ to, subject, text, receivedAt }: ReceivedMail, publicUrl: string) {
  const lines = text.split('\n').map((line) => {
    const safe = escapeHtml(line);
    return line.startsWith(`${publicUrl}/`) ? `<a href="${safe}">${safe}</a>` : safe;
  });
  return `<article><h2>${escapeHtml(subject)}</h2>
    <small>To ${escapeHtml(to.join(', '))}, ${receivedAt}</small><p>${lines.join('<br>')}</p></article>`;
}

const renderInbox = (mails: ReceivedMail[], publicUrl: string) => `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Test inbox</title>
<style>
  body { font: 16px/1.5 system-ui; max-width: 44rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
  header { background: #fde68a; padding: 0.1rem 1rem; border-radius: 0.5rem }
  article { border-bottom: 1px solid #ccc } h2 { margin-bottom: 0; font-size: 1.1rem }
</style>
<header><h1>Test inbox</h1><p>Larder's mail stops here and reaches no one. Set SMTP_URL to send real mail.</p></header>
<main>${mails.map((mail) => renderMail(mail, publicUrl)).join('') || '<p>No mail yet.</p>'}</main>`;

/** `/` is a page and `/messages` is JSON, both newest first. `?to=` picks one recipient. */
const showInbox =
  (inbox: ReceivedMail[], publicUrl: string): RequestListener =>
  (req, res) => {
    const url = URL.parse(req.url ?? '', `http://${req.headers.host ?? ''}`);
    // Reset links lie here, so a foreign name that resolves to this machine is turned away.
    if (!url || !/^(localhost|[\d.]+|\[.*\])$/.test(url.hostname)) {
      res.writeHead(403).end();
      return;
    }
    const to = url.searchParams.get('to')?.toLowerCase();
    const mails = inbox.filter((mail) => !to || mail.to.includes(to)).slice(0, MAX_SHOWN);
    const asJson = url.pathname === '/messages';
    res.setHeader('content-type', asJson ? 'application/json' : 'text/html');
    res.end(asJson ? JSON.stringify(mails) : renderInbox(mails, publicUrl));
  };

/** A real SMTP server that keeps what it receives in memory and forwards nothing. */
export const mailStandIn: StandIn = {
  name: 'mail',
  replaces: 'SMTP_URL',
  async start({ host, port, secondPort: smtpPort, publicUrl }) {
    const inbox: ReceivedMail[] = [];
    const smtp = new SMTPServer({
      disabledCommands: ['AUTH', 'STARTTLS'],
      disableReverseLookup: true,
      closeTimeout: 100,
      onData(stream, { envelope }, done) {
        buffer(stream)
          .then((raw) => PostalMime.parse(raw))
          .then(({ subject = '', text = '', replyTo }) => {
            inbox.unshift({
              to: envelope.rcptTo.map(({ address }) => address.toLowerCase()),
              replyTo: replyTo?.[0]?.address,
              subject,
              text,
              receivedAt: new Date().toISOString(),
            });
            inbox.splice(MAX_KEPT);
            done();
          }, done);
      },
    });
    // A sender that is killed mid-message tries again by itself.
    smtp.on('error', () => undefined);
    await once(smtp.listen(smtpPort, host), 'listening');
    const web = await serve(showInbox(inbox, publicUrl), { host, port });

    return {
      url: web.url,
      env: { SMTP_URL: `smtp://${host}:${smtpPort}` },
      async stop() {
        await web.stop();
        await new Promise<void>((resolve) => smtp.close(resolve));
      },
    };
  },
};
