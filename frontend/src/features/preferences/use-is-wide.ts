import { useSyncExternalStore } from 'react';

/** Tailwind's `lg`, from which the form and the plan stand side by side. */
const wide = () => matchMedia('(min-width: 64rem)');

function subscribe(onChange: () => void) {
  const query = wide();
  query.addEventListener('change', onChange);
  return () => query.removeEventListener('change', onChange);
}

export const useIsWide = () => useSyncExternalStore(subscribe, () => wide().matches);
