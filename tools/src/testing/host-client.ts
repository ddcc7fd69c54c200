/** Whether this is a jest run, whose files share servers. */
export const hasHost = () => process.env.LARDER_TEST_HOST !== undefined;

/** The description of something that the run shares, started if this is the first request. */
export async function askHost<T>(name: 'servers' | 'stack' | 'site' | 'frontend'): Promise<T> {
  if (!hasHost()) throw new Error(`The shared ${name} exists only under jest.`);
  const response = await fetch(`${process.env.LARDER_TEST_HOST ?? ''}/${name}`);
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as T;
}
