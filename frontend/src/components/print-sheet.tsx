import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { createPortal } from 'react-dom';

interface PrintSheetProps {
  onDone: () => void;
  children: ReactNode;
}

/** Prints its children, and nothing else of the page, as soon as it is mounted. */
export function PrintSheet({ onDone, children }: PrintSheetProps) {
  const finish = useEffectEvent(onDone);
  useEffect(() => {
    const afterPrint = () => finish();
    addEventListener('afterprint', afterPrint);
    // Printing blocks, so the menu that asked for it gets a frame to close.
    const frame = requestAnimationFrame(() => print());
    return () => {
      cancelAnimationFrame(frame);
      removeEventListener('afterprint', afterPrint);
    };
  }, []);
  return createPortal(<div className="print-sheet">{children}</div>, document.body);
}
