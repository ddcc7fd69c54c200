/** Plain text, so that nothing a user typed can become markup. */
export interface Letter {
  subject: string;
  /** Links start from the configured address, never from a request's Host header. */
  write: (site: string) => string[];
  replyTo?: string;
}

/** In the fragment, a token reaches no server's log and no Referer header. */
const link = (site: string, path: string, token: string) => `${site}${path}#token=${token}`;

export const unsubscribeLink = (site: string, token: string) =>
  link(site, '/newsletter/unsubscribe', token);

const dollars = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' });
const longDate = new Intl.DateTimeFormat('en-US', { dateStyle: 'long', timeZone: 'UTC' });

export const letters = {
  verifyEmail: (token: string): Letter => ({
    subject: 'Confirm your email address',
    write: (site) => [
      'Open this link within 24 hours to confirm this address for your Larder account:',
      link(site, '/verify-email', token),
      'If you did not ask for this, you can ignore it.',
    ],
  }),

  resetPassword: (username: string, token: string): Letter => ({
    subject: 'Reset your Larder password',
    write: (site) => [
      `Your username is ${username}. Open this link within 30 minutes to choose a new password:`,
      link(site, '/reset-password', token),
      'If you did not ask for this, you can ignore it. Your password stays as it is.',
    ],
  }),

  securityNotice: (change: string): Letter => ({
    subject: `${change} on your Larder account`,
    write: (site) => [
      `${change} on your Larder account. If that was you, there is nothing more to do.`,
      `If it was not, reset your password at ${site}/forgot-password or write to us at ${site}/contact`,
    ],
  }),

  trialEnding(amountCents: number, date: string): Letter {
    const day = longDate.format(new Date(date));
    return {
      subject: `Your Larder trial ends on ${day}`,
      write: (site) => [
        `Your free trial ends on ${day}, and your card will then be charged ${dollars.format(amountCents / 100)}.`,
        'To keep planning, do nothing. To change your plan, or to cancel and pay nothing, open your account:',
        `${site}/account`,
      ],
    };
  },

  confirmNewsletter: (token: string): Letter => ({
    subject: 'Confirm your Larder newsletter subscription',
    write: (site) => [
      'Open this link within 7 days to get the Larder newsletter:',
      link(site, '/newsletter/confirm', token),
      'If you did not ask for this, ignore it and we will forget your address.',
    ],
  }),

  newsletterWelcome: (unsubscribeToken: string): Letter => ({
    subject: 'You are subscribed to the Larder newsletter',
    write: (site) => [
      'Thank you for subscribing. You can leave at any time with this link:',
      unsubscribeLink(site, unsubscribeToken),
    ],
  }),

  contactMessage: (from: { name: string; email: string }, message: string): Letter => ({
    subject: 'A message from the Larder contact form',
    replyTo: from.email,
    write: () => [`From: ${from.name} <${from.email}> (not verified)`, message],
  }),
};
