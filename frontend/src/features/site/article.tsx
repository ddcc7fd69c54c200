import type { ReactNode } from 'react';
import { PageHeading } from '../../components/ui/page-heading.tsx';

interface ArticleProps {
  eyebrow: string;
  title: string;
  description: ReactNode;
  /** Each heading with its text. */
  sections: Record<string, ReactNode>;
}

const anchorOf = (heading: string) => heading.toLowerCase().replaceAll(/\W+/g, '-');

/** A long text with its table of contents. */
export function Article({ sections, ...heading }: ArticleProps) {
  return (
    <div className="page max-w-6xl sm:py-20">
      <PageHeading {...heading} />
      <div className="grid items-start gap-10 border-t pt-10 lg:grid-cols-[15rem_1fr] lg:gap-20">
        <nav aria-label="On this page" className="lg:sticky lg:top-24 print:hidden">
          <p className="eyebrow mb-2">On this page</p>
          <ul className="max-lg:columns-2">
            {Object.keys(sections).map((name) => (
              <li key={name} className="break-inside-avoid">
                <a
                  href={`#${anchorOf(name)}`}
                  className="block py-1.5 text-sm text-muted-foreground hover:text-foreground hover:underline"
                >
                  {name}
                </a>
              </li>
            ))}
          </ul>
        </nav>
        <div className="max-w-2xl min-w-0 space-y-10">
          {Object.entries(sections).map(([name, body]) => (
            <section key={name} id={anchorOf(name)} className="prose">
              <h2 className="text-2xl">{name}</h2>
              {typeof body === 'string' ? <p>{body}</p> : body}
            </section>
          ))}
        </div>
      </div>
    </div>
  );
}
