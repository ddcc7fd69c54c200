import { ArrowLeft } from 'lucide-react';
import { lazy, useEffect, useRef } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { ButtonLink } from '../../components/ui/button.tsx';
import { PromptSuspense } from '../../components/ui/prompt-suspense.tsx';
import { PageSpinner } from '../../components/ui/spinner.tsx';
import { Tabs, TabsContent, TabsList, TabsTrigger } from '../../components/ui/tabs.tsx';
import { PlanSkeleton } from '../../features/plans/plan-skeleton.tsx';
import { centerSelectedTab } from '../../lib/center-selected-tab.ts';
import { useCurrentUser } from '../../lib/session.ts';
import { DashboardFrame } from './dashboard-frame.tsx';
import { GenerateView } from './generate-view.tsx';
import { usePlanning } from './use-planning.ts';
import { GENERATE_VIEW, VIEWS } from './views.ts';

const PlanPane = lazy(() => import('./plan-pane.tsx'));

const viewPath = (id: string) => (id === GENERATE_VIEW.id ? '/dashboard' : `/dashboard?view=${id}`);

export default function DashboardPage() {
  const { user } = useCurrentUser();
  const [params] = useSearchParams();
  const navigate = useNavigate();
  const planning = usePlanning();
  const strip = useRef<HTMLDivElement>(null);
  const panel = useRef<HTMLDivElement>(null);

  const view = VIEWS.find(({ id }) => id === params.get('view'));
  const viewId = view?.id ?? GENERATE_VIEW.id;
  const planId = params.has('plan') ? Number(params.get('plan')) || 0 : undefined;

  useEffect(() => centerSelectedTab(strip.current), [viewId]);
  useEffect(() => {
    if (planId === undefined) return;
    scrollTo(0, 0);
    // The link that opened the plan is gone.
    panel.current?.focus({ preventScroll: true });
  }, [planId]);

  return (
    <DashboardFrame username={user?.username ?? 'Guest'}>
      <Tabs value={viewId} activationMode="manual">
        <TabsList ref={strip} aria-label="Dashboard" className="mt-2 mb-4 sm:mt-4 sm:mb-6">
          {[GENERATE_VIEW, ...VIEWS].map(({ id, label, Icon }) => (
            <TabsTrigger
              key={id}
              value={id}
              onClick={() => void navigate(viewPath(id), { replace: id === viewId && !planId })}
            >
              <Icon aria-hidden /> {label}
            </TabsTrigger>
          ))}
        </TabsList>
        <TabsContent key={viewId} ref={panel} value={viewId} tabIndex={-1} className="outline-none">
          {!view && <GenerateView planId={planId} planning={planning} />}
          {view && planId === undefined && (
            <PromptSuspense fallback={<PageSpinner />}>
              <view.Content />
            </PromptSuspense>
          )}
          {view && planId !== undefined && (
            <div className="mx-auto max-w-4xl">
              <ButtonLink to={viewPath(view.id)} variant="ghost" size="sm" className="mb-3">
                <ArrowLeft aria-hidden /> Back to {view.label}
              </ButtonLink>
              <PromptSuspense fallback={<PlanSkeleton />}>
                <PlanPane id={planId} onRegenerate={planning.regenerate} />
              </PromptSuspense>
            </div>
          )}
        </TabsContent>
      </Tabs>
      <p role="status" className="sr-only">
        {planning.generation.status === 'done' && 'Your meal plan is ready.'}
      </p>
    </DashboardFrame>
  );
}
