import escapeHtml from 'escape-html';
import {
  nowFor,
  type CheckoutRecord,
  type CustomerRecord,
  type Price,
  type Subscription,
} from './account.ts';

const CLOCK_STEPS = [1, 11, 14, 31, 366];

const dollars = (cents: number) =>
  (cents / 100).toLocaleString('en-US', { style: 'currency', currency: 'USD' });
const day = (seconds: number) =>
  new Date(seconds * 1000).toLocaleDateString('en-US', { dateStyle: 'long' });
const perPeriod = ({ unit_amount, recurring }: Price) =>
  `${dollars(unit_amount)} a ${recurring.interval}`;
const nameOf = ({ customer }: CustomerRecord) => escapeHtml(customer.email ?? customer.id);
const link = (url: string, label: string) => `<a href="${escapeHtml(url)}">${label}</a>`;
const button = (name: string, value: string | number, label: string, look = '') =>
  `<button name="${name}" value="${value}" class="${look}">${label}</button>`;
const backLink = (url: string | null | undefined) =>
  url ? `<p>${link(url, 'Back to Larder')}</p>` : '';

const page = (title: string, body: string) => `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>${title}</title><link rel="icon" href="data:,">
<style>
  body { font: 16px/1.5 system-ui; max-width: 32rem; margin: 2rem auto; padding: 0 1rem; color: #1f2430; overflow-wrap: anywhere }
  header { background: #fde68a; padding: 0.8rem 1rem; border-radius: 0.5rem }
  h2 { margin: 2rem 0 0; font-size: 1.1rem } a { color: #3f38b7 }
  .price { font-size: 2rem; font-weight: 600; margin: 0 } [role=alert] { color: #a8271f; font-weight: 600 }
  button { font: inherit; margin: 0 0.4rem 0.6rem 0; padding: 0.6rem 1rem; border: 1px solid #767b8a; border-radius: 0.5rem; background: #fff; color: inherit; cursor: pointer }
  button.main { background: #3f38b7; border-color: #3f38b7; color: #fff; font-weight: 600 }
</style>
<header><strong>Test mode.</strong> This page stands in for Stripe. It takes no card and moves no money.</header>
<main><h1>${title}</h1><form method="post">${body}</form></main>`;

export function checkoutPage(
  owner: CustomerRecord,
  { session, price, trialDays }: CheckoutRecord,
  declined = false,
) {
  if (session.status !== 'open')
    return page(
      'Test checkout',
      `<p>This checkout is ${session.status ?? 'closed'}.</p>${backLink(session.cancel_url)}`,
    );
  return page(
    'Test checkout',
    `<p class="price">${trialDays ? `${trialDays} days free` : perPeriod(price)}</p>
    <p>${trialDays ? `Then ${perPeriod(price)}` : 'Charged today'}, for ${nameOf(owner)}.</p>
    ${declined ? '<p role="alert">Your card was declined.</p>' : ''}
    ${button('card', 'works', 'Pay with test card', 'main')}
    ${button('card', 'declines', 'Try a declined card')}
    ${backLink(session.cancel_url)}`,
  );
}

function describe({ status, items, cancel_at }: Subscription) {
  const [{ price, current_period_end: periodEnd }] = items.data;
  const summary = `${perPeriod(price)}: <strong>${status}</strong>.`;
  if (status === 'canceled') return `<p>${summary}</p>`;
  return cancel_at
    ? `<p>${summary} Ends on ${day(cancel_at)}.</p>${button('inPortal', 'resume', 'Do not cancel')}`
    : `<p>${summary} The period ends on ${day(periodEnd)}.</p>${button('inPortal', 'cancel', 'Cancel subscription')}`;
}

export function portalPage(owner: CustomerRecord, returnUrl?: string) {
  const subscription = owner.subscriptions[0]?.subscription;
  const invoices = owner.invoices.map(
    ({ created, amount_due, status }) =>
      `<li>${day(created)}: ${dollars(amount_due)}, ${status ?? ''}</li>`,
  );
  return page(
    'Test billing portal',
    `<p>${nameOf(owner)}</p>${backLink(returnUrl)}
    <h2>Subscription</h2>${subscription ? describe(subscription) : '<p>None yet.</p>'}
    <h2>Card</h2><p>The test card ${owner.cardDeclines ? 'declines' : 'works'}.</p>
    ${owner.cardDeclines ? button('card', 'works', 'Use a working card', 'main') : button('card', 'declines', 'Use a declining card')}
    <h2>Test clock</h2><p>For this customer it is ${day(nowFor(owner))}.</p>
    ${CLOCK_STEPS.map((days) => button('advanceDays', days, `Skip ${days} ${days === 1 ? 'day' : 'days'}`)).join('')}
    <h2>Invoices</h2>${invoices.length > 0 ? `<ul>${invoices.join('')}</ul>` : '<p>None yet.</p>'}`,
  );
}

export function homePage(owners: CustomerRecord[]) {
  const rows = owners.map(
    (owner) => `<li>${link(`/portal/${owner.customer.id}`, nameOf(owner))}</li>`,
  );
  return page(
    'Test customers',
    `<p>Open a customer to change their card or move their clock. Set STRIPE_SECRET_KEY to use Stripe itself.</p>
    ${rows.length > 0 ? `<ul>${rows.join('')}</ul>` : '<p>No one has started a checkout yet.</p>'}`,
  );
}
