import { mailStandIn } from './mail.ts';
import type { StandIn } from './stand-in.ts';
import { stripeStandIn } from './stripe/index.ts';

export const STAND_INS: StandIn[] = [mailStandIn, stripeStandIn];
