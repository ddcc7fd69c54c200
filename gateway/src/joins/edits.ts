import type { JoinDependencies } from './dependencies.ts';

export const editJoins = (_dependencies: JoinDependencies) => [];
