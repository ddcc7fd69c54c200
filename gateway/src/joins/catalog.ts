import type { JoinDependencies } from './dependencies.ts';

export const catalogJoins = (_dependencies: JoinDependencies) => [];
