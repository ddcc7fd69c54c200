import type { User } from '@larder/contracts';
import { useLocation, useNavigate } from 'react-router-dom';
import { toast } from '../../components/ui/toast.ts';
import { useLogout } from '../../lib/session.ts';

const MEAL_PLANS = '/dashboard?view=meal-plans';

const SIGNED_IN_LINKS = [
  { label: 'Dashboard', to: '/dashboard' },
  { label: 'Meal Plans', to: MEAL_PLANS },
  { label: 'Pricing', to: '/pricing' },
];

const SIGNED_OUT_LINKS = [
  { label: 'Features', to: '/features' },
  { label: 'How It Works', to: '/how-it-works' },
  { label: 'Pricing', to: '/pricing' },
];

export function useMainLinks(user: User | null) {
  const { pathname, search } = useLocation();
  const here = (pathname + search).startsWith(MEAL_PLANS) ? MEAL_PLANS : pathname;
  return (user ? SIGNED_IN_LINKS : SIGNED_OUT_LINKS).map((link) => ({
    ...link,
    current: link.to === here ? ('page' as const) : undefined,
  }));
}

export const accountLinks = (user: User) => [
  { label: 'My Account', to: '/account' },
  { label: 'Subscription', to: '/pricing' },
  ...(user.role === 'admin' ? [{ label: 'Admin Tools', to: '/admin/tools' }] : []),
];

export function useLogOutAction() {
  const logout = useLogout();
  const navigate = useNavigate();
  return () =>
    void logout().then(
      () => navigate('/login'),
      () =>
        toast({
          title: 'Error',
          description: 'Failed to log out. Please try again.',
          variant: 'destructive',
        }),
    );
}
