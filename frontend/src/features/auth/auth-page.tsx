import { SUBSCRIPTION_PLANS, TRIAL_DAYS, type Tier } from '@larder/contracts/subscription-plans';
import { useState } from 'react';
import { Navigate, useLocation, useSearchParams } from 'react-router-dom';
import { PageSpinner } from '../../components/ui/spinner.tsx';
import { Tabs, TabsContent, TabsList, TabsTrigger } from '../../components/ui/tabs.tsx';
import { useCurrentUser, useStartSession } from '../../lib/session.ts';
import { AuthCard } from './auth-card.tsx';
import { LoginForm } from './login-form.tsx';
import { RegisterForm } from './register-form.tsx';

const HEADINGS = {
  login: { title: 'Welcome back', description: 'Sign in to your plans and grocery lists.' },
  register: {
    title: 'Create your account',
    description: `Your first ${TRIAL_DAYS} days are free.`,
  },
};

const checkoutPath = (tier: Tier) => `/subscription/create?plan=${tier}`;

export default function AuthPage() {
  const location = useLocation();
  const [query] = useSearchParams();
  const { user, isLoading } = useCurrentUser();
  const startSession = useStartSession();
  const [tab, setTab] = useState(location.pathname.startsWith('/register') ? 'register' : 'login');
  const [registeredTier, setRegisteredTier] = useState<Tier>();

  const fromPricing = query.get('redirect') === 'pricing';
  const plan = SUBSCRIPTION_PLANS.find(({ tier }) => tier === query.get('plan'));

  function destination() {
    if (fromPricing) return plan ? checkoutPath(registeredTier ?? plan.tier) : '/pricing';
    if (registeredTier) return checkoutPath(registeredTier);
    return (location.state as { from?: string } | null)?.from ?? '/dashboard';
  }

  if (isLoading) return <PageSpinner />;
  if (user) return <Navigate to={destination()} replace />;

  const { title, description } = tab === 'register' ? HEADINGS.register : HEADINGS.login;
  const nextStep = plan ? `continue with the ${plan.tier} plan` : 'choose your plan';
  return (
    <AuthCard
      picture="basket"
      title={title}
      description={fromPricing ? `Sign in or register to ${nextStep}.` : description}
    >
      <Tabs value={tab} onValueChange={setTab}>
        <TabsList variant="pill" className="mb-6 w-full" aria-label="Sign in or register">
          <TabsTrigger value="login" className="flex-1 justify-center">
            Login
          </TabsTrigger>
          <TabsTrigger value="register" className="flex-1 justify-center">
            Register
          </TabsTrigger>
        </TabsList>
        <TabsContent value="login">
          <LoginForm onSignedIn={startSession} />
        </TabsContent>
        <TabsContent value="register">
          <RegisterForm
            firstTier={plan?.tier ?? 'monthly'}
            onRegistered={(newUser, tier) => {
              setRegisteredTier(tier);
              startSession(newUser);
            }}
          />
        </TabsContent>
      </Tabs>
    </AuthCard>
  );
}
