import { Link } from 'react-router-dom';
import { NewsletterForm } from '../../features/site/newsletter-form.tsx';
import { useSite } from '../../lib/site.ts';
import { Logo } from './logo.tsx';
import { ThemePicker } from './theme-picker.tsx';

const COLUMNS = {
  Product: { 'How It Works': '/how-it-works', Pricing: '/pricing', FAQs: '/faqs' },
  Features: {
    'Meal Planning': '/features#meal-planning',
    Budgeting: '/features#budget',
    'Grocery Lists': '/features#shopping',
  },
  Support: {
    'Help Center': '/help-center',
    Contact: '/contact',
    'Privacy Policy': '/privacy',
    'Terms of Service': '/terms',
  },
};

const LINK = 'inline-block py-1.5 text-[0.9375rem] underline-offset-4 hover:underline';

export function Footer() {
  const site = useSite();
  return (
    <footer className="border-t print:hidden">
      <div className="gutter grid gap-12 py-14 lg:grid-cols-[24rem_1fr] lg:gap-32">
        <div className="min-w-0">
          <Logo />
          <p className="mt-3 mb-6 text-muted-foreground">
            Meal plans that add up, down to the checkout.
          </p>
          <NewsletterForm />
        </div>
        <nav aria-label="Footer" className="grid grid-cols-2 gap-8 sm:grid-cols-3">
          {Object.entries(COLUMNS).map(([heading, links]) => (
            <div key={heading}>
              <p className="eyebrow mb-3">{heading}</p>
              <ul>
                {Object.entries(links).map(([label, to]) => (
                  <li key={to}>
                    <Link to={to} className={LINK}>
                      {label}
                    </Link>
                  </li>
                ))}
              </ul>
            </div>
          ))}
        </nav>
      </div>
      <div className="gutter">
        <div className="flex flex-wrap items-center gap-x-6 gap-y-4 border-t py-6">
          <p className="mr-auto text-sm text-muted-foreground">
            Nutrients from USDA. Pictures from Microsoft’s Fluent Emoji.{' '}
            <Link to="/help-center#credits" className="underline underline-offset-4">
              Credits
            </Link>
          </p>
          {site?.socialLinks.map(({ label, url }) => (
            <a key={url} href={url} rel="me noreferrer" className={LINK}>
              {label}
            </a>
          ))}
          <ThemePicker />
        </div>
      </div>
    </footer>
  );
}
