import { lazy, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { buttonClass } from '../../components/ui/button.tsx';
import { ErrorBoundary } from '../../components/ui/error-boundary.tsx';
import { ErrorState } from '../../components/ui/error-state.tsx';
import { OnDemand } from '../../components/ui/on-demand.tsx';
import { PromptSuspense } from '../../components/ui/prompt-suspense.tsx';
import { PageSpinner } from '../../components/ui/spinner.tsx';
import { useLatestToast } from '../../components/ui/toast.ts';
import { Footer } from './footer.tsx';
import { Header } from './header.tsx';

const Toaster = lazy(() => import('../../components/ui/toaster.tsx'));

function Toasts() {
  const toast = useLatestToast();
  return (
    toast && (
      <OnDemand>
        <Toaster toast={toast} />
      </OnDemand>
    )
  );
}

const pageFailure = (
  <ErrorState
    as="h1"
    title="This page didn't load"
    message="Your connection may have dropped, or Larder was just updated. Your plans are safe."
    onRetry={() => location.reload()}
  />
);

export function Layout({ children }: { children: ReactNode }) {
  const { pathname } = useLocation();
  return (
    <>
      <a
        href="#main"
        className={buttonClass({ className: 'fixed -top-20 left-3 z-60 focus:top-3 print:hidden' })}
      >
        Skip to content
      </a>
      <Header />
      {/* A full screen high, so that the footer never jumps in view as a page loads. */}
      <main
        id="main"
        tabIndex={-1}
        className="min-h-[calc(100dvh-4rem)] outline-none print:min-h-0"
      >
        <ErrorBoundary fallback={pageFailure} resetKey={pathname}>
          <PromptSuspense fallback={<PageSpinner />}>{children}</PromptSuspense>
        </ErrorBoundary>
      </main>
      <Footer />
      <Toasts />
    </>
  );
}
