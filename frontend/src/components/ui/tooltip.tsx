import { Tooltip as Radix } from 'radix-ui';
import { useState, type ReactElement, type ReactNode } from 'react';

const OPEN_DELAY_MS = 700;
const SKIP_DELAY_MS = 300;

// Kept here because one provider at the root would put Radix into every page's download.
const lastClosed = { atMs: -Infinity };
const noteClosing = () => (lastClosed.atMs = performance.now());

export function Tooltip({ content, children }: { content: ReactNode; children: ReactElement }) {
  const [open, setOpen] = useState(false);
  return (
    <Radix.Provider delayDuration={OPEN_DELAY_MS} skipDelayDuration={SKIP_DELAY_MS}>
      <Radix.Root
        open={open}
        onOpenChange={(next) => {
          if (!next) noteClosing();
          setOpen(next);
        }}
      >
        <Radix.Trigger
          asChild
          onPointerEnter={(event) => {
            if (event.pointerType === 'mouse' && event.timeStamp - lastClosed.atMs < SKIP_DELAY_MS)
              setOpen(true);
          }}
        >
          {children}
        </Radix.Trigger>
        <Radix.Portal>
          <Radix.Content
            sideOffset={6}
            collisionPadding={12}
            className="z-50 max-w-64 rounded-lg bg-foreground px-3 py-1.5 text-sm text-background"
          >
            {content}
          </Radix.Content>
        </Radix.Portal>
      </Radix.Root>
    </Radix.Provider>
  );
}
