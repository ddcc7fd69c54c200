/** The reply of a call that has nothing to tell but that its work is done. */
export const okAfter = (work: Promise<unknown>) => work.then(() => ({ ok: true }) as const);
