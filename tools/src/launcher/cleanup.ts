/** Collects the ways to stop what was started, and runs them last first. */
export class Cleanup {
  readonly #steps: (() => unknown)[] = [];

  readonly defer = (step: () => unknown): void => {
    this.#steps.push(step);
  };

  readonly run = async (): Promise<void> => {
    const step = this.#steps.pop();
    if (!step) return;
    try {
      await step();
    } finally {
      await this.run();
    }
  };
}

/** Starts something made of parts. If one part fails, those already started are stopped. */
export async function startAll<T extends object>(
  start: (defer: Cleanup['defer']) => Promise<T>,
): Promise<T & { stop: () => Promise<void> }> {
  const cleanup = new Cleanup();
  try {
    return { ...(await start(cleanup.defer)), stop: cleanup.run };
  } catch (error) {
    await cleanup.run();
    throw error;
  }
}
