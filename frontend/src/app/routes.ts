import type { PageRoute } from './page-route.ts';

export const ROUTES: PageRoute[] = [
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
];

export const NOT_FOUND: PageRoute = {
  path: '*',
  title: 'Page not found',
  access: 'public',
  load: () => import('../features/site/not-found-page.tsx'),
};
