import { dashboardOutline } from './dashboard/dashboard-frame.tsx';
import type { PageRoute } from './page-route.ts';

export const ROUTES: PageRoute[] = [
  {
    path: '/',
    title: 'Meal plans that fit your budget',
    access: 'public',
    description:
      'Larder plans your household’s meals around your budget, diet and allergies, with recipes, computed nutrition and one grocery list.',
    load: () => import('../features/site/landing-page.tsx'),
  },
  {
    path: '/features',
    title: 'Features',
    access: 'public',
    description:
      'Meal plans for your diet and allergies, a budget that counts whole packages, and a grocery list that works offline.',
    load: () => import('../features/site/features-page.tsx'),
  },
  {
    path: '/how-it-works',
    title: 'How It Works',
    access: 'public',
    description:
      'How Larder turns your budget and preferences into meals and a grocery list, and where its numbers come from.',
    load: () => import('../features/site/how-it-works-page.tsx'),
  },
  {
    path: '/faqs',
    title: 'FAQs',
    access: 'public',
    description: 'Answers about allergies, nutrition, prices, the free trial and canceling.',
    load: () => import('../features/site/faqs-page.tsx'),
  },
  {
    path: '/help-center',
    title: 'Help Center',
    access: 'public',
    description:
      'Short guides to making a plan, changing meals, shopping and managing your account.',
    load: () => import('../features/site/help-center-page.tsx'),
  },
  {
    path: '/contact',
    title: 'Contact',
    access: 'public',
    description: 'Send a question or report a problem to the people who run Larder.',
    load: () => import('../features/site/contact-page.tsx'),
  },
  {
    path: '/terms',
    title: 'Terms of Service',
    access: 'public',
    description: 'The terms for using Larder, including the free trial, payments and cancellation.',
    load: () => import('../features/site/terms-page.tsx'),
  },
  {
    path: '/privacy',
    title: 'Privacy Policy',
    access: 'public',
    description:
      'What Larder collects, which other services receive it, and how to download or delete it.',
    load: () => import('../features/site/privacy-page.tsx'),
  },
  {
    path: '/login',
    title: 'Sign In',
    access: 'public',
    description: 'Sign in to Larder.',
    load: () => import('../features/auth/auth-page.tsx'),
  },
  {
    path: '/register',
    title: 'Create Account',
    access: 'public',
    description: 'Create a Larder account and start a free trial.',
    load: () => import('../features/auth/auth-page.tsx'),
  },
  {
    path: '/forgot-password',
    title: 'Forgot Password',
    access: 'public',
    load: () => import('../features/auth/forgot-password-page.tsx'),
  },
  {
    path: '/reset-password',
    title: 'Reset Password',
    access: 'public',
    load: () => import('../features/auth/reset-password-page.tsx'),
  },
  {
    path: '/verify-email',
    title: 'Verify Email',
    access: 'public',
    load: () => import('../features/auth/verify-email-page.tsx'),
  },
  {
    path: '/newsletter/confirm',
    title: 'Newsletter',
    access: 'public',
    load: () => import('../features/auth/newsletter-confirm-page.tsx'),
  },
  {
    path: '/newsletter/unsubscribe',
    title: 'Newsletter',
    access: 'public',
    load: () => import('../features/auth/newsletter-unsubscribe-page.tsx'),
  },
  {
    path: '/pricing',
    title: 'Pricing',
    access: 'public',
    description: 'Larder’s monthly and annual plans, each with a 14-day free trial.',
    load: () => import('../features/billing/pricing-page.tsx'),
  },
  {
    path: '/checkout/guest',
    title: 'Guest Checkout',
    access: 'public',
    load: () => import('../features/billing/guest-checkout-page.tsx'),
  },
  {
    path: '/subscription/create',
    title: 'Checkout',
    access: 'public',
    load: () => import('../features/billing/checkout-page.tsx'),
  },
  {
    path: '/checkout',
    title: 'Checkout',
    access: 'user',
    load: () => import('../features/billing/checkout-page.tsx'),
  },
  {
    path: '/subscription/success',
    title: 'Subscription',
    access: 'public',
    load: () => import('../features/billing/success-page.tsx'),
  },
  {
    path: '/subscription/completed',
    title: 'Subscription',
    access: 'public',
    load: () => import('../features/billing/success-page.tsx'),
  },
  {
    path: '/dashboard',
    title: 'Dashboard',
    access: 'paid',
    outline: dashboardOutline,
    load: () => import('./dashboard/dashboard-page.tsx'),
  },
  {
    path: '/list/:token',
    title: 'Grocery List',
    access: 'public',
    load: () => import('../features/grocery/shared-list-page.tsx'),
  },
  {
    path: '/account',
    title: 'My Account',
    access: 'user',
    load: () => import('./pages/account-page.tsx'),
  },
  {
    path: '/admin/tools',
    title: 'Admin Tools',
    access: 'admin',
    load: () => import('./pages/admin-page.tsx'),
  },
];

export const NOT_FOUND: PageRoute = {
  path: '*',
  title: 'Page not found',
  access: 'public',
  load: () => import('../features/site/not-found-page.tsx'),
};
