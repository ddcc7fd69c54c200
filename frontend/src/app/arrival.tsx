import { useEffect, useRef } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';

/** Does what a full page load would: sets the title, scrolls, and moves focus to the new page. */
export function Arrival({ title }: { title: string }) {
  const { pathname, hash, key } = useLocation();
  const isHistoryMove = useNavigationType() === NavigationType.Pop;
  const lastPathname = useRef<string>(null);

  useEffect(() => {
    document.title = title;
  }, [title]);

  useEffect(() => {
    const isFirstPage = lastPathname.current === null;
    const isNewPage = lastPathname.current !== pathname;
    lastPathname.current = pathname;
    if (isNewPage && !isFirstPage) document.querySelector('main')?.focus({ preventScroll: true });
    // The browser itself restores the position on load, Back and Forward.
    if (isHistoryMove) return;
    const anchor = document.getElementById(hash.slice(1));
    if (anchor) anchor.scrollIntoView();
    else if (isNewPage) scrollTo(0, 0);
  }, [pathname, hash, key, isHistoryMove]);

  return null;
}
