// `make stripe-setup`
import Stripe from 'stripe';
import { readSetUpConfig } from './config.ts';
import { createStripe } from './stripe/client.ts';
import { setUpAccount } from './stripe/set-up.ts';

const config = readSetUpConfig();

try {
  for await (const line of setUpAccount(createStripe(config), config.PUBLIC_URL)) console.log(line);
} catch (error) {
  if (!(error instanceof Stripe.errors.StripeError)) throw error;
  console.error(`Set-up stopped: ${error.message}\nIt is safe to run it again.`);
  process.exitCode = 1;
}
