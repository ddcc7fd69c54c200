export const SALT_ID = 'salt';

const PLACEHOLDER = /\{(\+?)([^{}]*)\}/g;
const SALT_CLAUSE = /\[([^[\]]*)\]/g;

export function keysIn(step: string): string[] {
  return Array.from(step.matchAll(PLACEHOLDER), (match) => match[2] ?? '');
}

export function fillPlaceholders(
  step: string,
  fill: (key: string, withAmount: boolean) => string,
): string {
  return step.replace(PLACEHOLDER, (_, plus: string, key: string) => fill(key, plus === '+'));
}

/** Removes the square brackets, and with them each clause that `keep` turns down. */
export function resolveSaltClauses(step: string, keep: (clause: string) => boolean): string {
  return step.replace(SALT_CLAUSE, (_, clause: string) => (keep(clause) ? clause : ''));
}

export function isSaltKey(key: string): boolean {
  return key === SALT_ID || key.startsWith(`${SALT_ID}#`);
}

export function namesSaltOutsideClause(step: string): boolean {
  return keysIn(resolveSaltClauses(step, () => false)).some(isSaltKey);
}
