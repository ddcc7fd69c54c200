import type { StandIn } from './stand-in.ts';

export const STAND_INS: StandIn[] = [];
