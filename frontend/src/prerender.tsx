import { renderToStaticMarkup } from 'react-dom/server';
import { prerender } from 'react-dom/static';
import { StaticRouter } from 'react-router-dom';
import { App } from './app/app.tsx';
import { documentTitle, type PageRoute } from './app/page-route.ts';

export { NOT_FOUND, ROUTES } from './app/routes.ts';

/** With no route, the head of the shell that every other page starts from. */
export function renderHead(route: PageRoute | undefined, fonts: string[]) {
  const title = route ? documentTitle(route) : 'Larder';
  return renderToStaticMarkup(
    <>
      <title>{title}</title>
      {route?.description ? (
        <>
          <meta name="description" content={route.description} />
          <meta property="og:title" content={title} />
          <meta property="og:description" content={route.description} />
        </>
      ) : (
        <meta name="robots" content="noindex" />
      )}
      {fonts.map((font) => (
        <link key={font} rel="preload" as="font" type="font/woff2" href={font} crossOrigin="" />
      ))}
    </>,
  );
}

export async function renderBody(path: string) {
  const errors: unknown[] = [];
  const { prelude } = await prerender(
    <StaticRouter location={path}>
      <App />
    </StaticRouter>,
    // Past this size React would move a page into place with an inline script.
    { progressiveChunkSize: Infinity, onError: (error) => void errors.push(error) },
  );
  if (errors.length > 0) throw new AggregateError(errors, `Could not prerender ${path}.`);
  return new Response(prelude).text();
}
