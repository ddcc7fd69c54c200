import { useSyncExternalStore } from 'react';

export type Theme = 'light' | 'dark' | 'system';

// The script in index.html applies the theme before the first paint, and again on this event.
const CHANGE_EVENT = 'themechange';

function subscribe(listener: () => void) {
  const observer = new MutationObserver(listener);
  observer.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  return () => observer.disconnect();
}

export const useTheme = () =>
  useSyncExternalStore<Theme>(
    subscribe,
    () => document.documentElement.dataset.theme as Theme,
    () => 'light',
  );

export function setTheme(theme: Theme) {
  dispatchEvent(new CustomEvent(CHANGE_EVENT, { detail: theme }));
}
