import { configureStore } from '@reduxjs/toolkit';
import { api } from '../lib/api.ts';

export const store = configureStore({
  reducer: { [api.reducerPath]: api.reducer },
  middleware: (defaults) => defaults().concat(api.middleware),
  devTools: false,
});

/** What prerendering saw. A page hydrates against it even when replies have since arrived. */
export const emptyState = store.getState();
