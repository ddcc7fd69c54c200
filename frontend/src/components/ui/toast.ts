import { createObservable } from '../../lib/observable.ts';

export interface ToastMessage {
  title: string;
  description?: string;
  variant?: 'default' | 'destructive';
  action?: { label: string; onClick: () => void };
}

export type ShownToast = ToastMessage & { id: number };

const latest = createObservable<ShownToast | null>(null);

/** Shows a message. There is one at a time, so it replaces the last. */
export function toast(message: ToastMessage) {
  latest.set({ ...message, id: (latest.get()?.id ?? 0) + 1 });
}

export const useLatestToast = latest.useValue;
