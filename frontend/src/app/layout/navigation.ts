import type { User } from '@larder/contracts';
import { useLocation } from 'react-router-dom';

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
