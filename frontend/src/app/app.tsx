import { lazy } from 'react';
import { Provider } from 'react-redux';
import { Route, Routes } from 'react-router-dom';
import { AccessGuard } from './access-guard.tsx';
import { Arrival } from './arrival.tsx';
import { Layout } from './layout/layout.tsx';
import { documentTitle } from './page-route.ts';
import { NOT_FOUND, ROUTES } from './routes.ts';
import { emptyState, store } from './store.ts';

const pageRoutes = [...ROUTES, NOT_FOUND].map((route) => {
  const Page = lazy(route.load);
  const element = (
    <>
      <Arrival title={documentTitle(route)} />
      {route.access === 'public' ? (
        <Page />
      ) : (
        <AccessGuard access={route.access} preload={route.load} outline={route.outline}>
          <Page />
        </AccessGuard>
      )}
    </>
  );
  return <Route key={route.path} path={route.path} element={element} />;
});

export function App() {
  return (
    <Provider store={store} serverState={emptyState}>
      <Layout>
        <Routes>{pageRoutes}</Routes>
      </Layout>
    </Provider>
  );
}
