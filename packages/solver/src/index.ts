export type * from './problem.ts';
export { Random } from './random.ts';
export { solve, type SolveOptions } from './solve.ts';
