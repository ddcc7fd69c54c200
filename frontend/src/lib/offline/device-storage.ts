const PREFIX = 'larder:';

/** Where storage is blocked or full, nothing outlasts the page. */
function withStorage<Result>(work: (storage: Storage) => Result) {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}

/** A small value of the signed-in user's. It is written at once, and logging out removes it. */
export function deviceValue<Value>(name: string) {
  const key = PREFIX + name;
  const read = () =>
    withStorage((storage) => JSON.parse(storage.getItem(key) ?? 'null') as Value | null) ?? null;
  return {
    read,
    write(value: Value | null) {
      withStorage((storage) => {
        if (value === null) storage.removeItem(key);
        else storage.setItem(key, JSON.stringify(value));
      });
    },
    onChangeInOtherTab(listener: (value: Value | null) => void) {
      addEventListener('storage', (event) => event.key === key && listener(read()));
    },
  };
}

export function clearDeviceValues() {
  withStorage((storage) => {
    for (const key of Object.keys(storage)) if (key.startsWith(PREFIX)) storage.removeItem(key);
  });
}
