import { mailStandIn } from './mail.ts';
import type { StandIn } from './stand-in.ts';

export const STAND_INS: StandIn[] = [mailStandIn];
