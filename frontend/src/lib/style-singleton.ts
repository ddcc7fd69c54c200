import { useLayoutEffect } from 'react';

/**
 * Replaces react-style-singleton, through which Radix locks scrolling. That package adds a
 * `<style>` element, which the content security policy refuses; an adopted sheet is allowed.
 */
export const styleSingleton = () =>
  function AdoptedStyles({ styles }: { styles: string }) {
    useLayoutEffect(() => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(styles);
      document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
      return () => {
        document.adoptedStyleSheets = document.adoptedStyleSheets.filter(
          (other) => other !== sheet,
        );
      };
    }, [styles]);
    return null;
  };
