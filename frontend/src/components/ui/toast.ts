import { useSyncExternalStore } from 'react';

export interface ToastMessage {
  title: string;
  description?: string;
  variant?: 'default' | 'destructive';
  action?: { label: string; onClick: () => void };
}

export type ShownToast = ToastMessage & { id: number };

let latest: ShownToast | null = null;
const listeners = new Set<() => void>();

/** Shows a message. There is one at a time, so it replaces the last. */
export function toast(message: ToastMessage) {
  latest = { ...message, id: (latest?.id ?? 0) + 1 };
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useLatestToast = () =>
  useSyncExternalStore(
    subscribe,
    () => latest,
    () => null,
  );
