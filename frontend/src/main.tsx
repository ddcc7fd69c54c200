import { startTransition } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { App } from './app/app.tsx';
import { store } from './app/store.ts';
import { keepCopies } from './lib/offline/keep-copies.ts';

const container = document.getElementById('root');
if (!container) throw new Error('The page has no root element.');

keepCopies(store);

const app = (
  <BrowserRouter>
    <App />
  </BrowserRouter>
);

// As a transition, the first render yields to the browser between slices.
startTransition(() => {
  if (container.hasChildNodes()) hydrateRoot(container, app);
  else createRoot(container).render(app);
});
