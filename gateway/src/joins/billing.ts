import type { JoinDependencies } from './dependencies.ts';

export const billingJoins = (_dependencies: JoinDependencies) => [];
