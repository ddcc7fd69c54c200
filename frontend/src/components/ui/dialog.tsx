import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { useRef, type ComponentProps, type ReactNode } from 'react';
import { buttonClass } from './button.tsx';

export const Dialog = Radix.Root;
export const DialogTrigger = Radix.Trigger;
export const DialogClose = Radix.Close;

export type DialogPanelProps = Omit<ComponentProps<typeof Radix.Content>, 'title'> & {
  title: ReactNode;
  description?: ReactNode;
};

/** What a dialog and a sheet share: heading, close button and the return of focus. */
export function DialogPanel({
  title,
  description,
  children,
  onOpenAutoFocus,
  onCloseAutoFocus,
  ...props
}: DialogPanelProps) {
  // Radix returns focus only to a DialogTrigger, and many dialogs are opened by state.
  const opener = useRef<Element>(null);
  return (
    <Radix.Content
      {...(description ? {} : { 'aria-describedby': undefined })}
      onOpenAutoFocus={(event) => {
        opener.current = document.activeElement;
        onOpenAutoFocus?.(event);
      }}
      onCloseAutoFocus={(event) => {
        onCloseAutoFocus?.(event);
        if (!event.defaultPrevented && opener.current instanceof HTMLElement)
          opener.current.focus();
      }}
      {...props}
    >
      <div className="mb-5 grid grid-cols-[1fr_auto] items-start gap-x-3">
        <Radix.Title className="min-w-0 pt-1 text-xl sm:pt-0 sm:text-2xl">{title}</Radix.Title>
        <Radix.Close
          aria-label="Close"
          className={buttonClass({
            variant: 'ghost',
            size: 'icon-sm',
            className: '-mr-2 max-w-none print:hidden',
          })}
        >
          <X aria-hidden />
        </Radix.Close>
        {description && (
          <Radix.Description className="col-span-2 mt-1 min-w-0 text-pretty text-muted-foreground">
            {description}
          </Radix.Description>
        )}
      </div>
      {children}
    </Radix.Content>
  );
}

export function DialogContent({
  size = 'md',
  className,
  ...props
}: DialogPanelProps & { size?: 'md' | 'lg' }) {
  return (
    <Radix.Portal>
      <Radix.Overlay className="fixed inset-0 z-50 grid grid-cols-1 place-items-center overflow-y-auto bg-scrim p-3 sm:p-8">
        <DialogPanel
          className={clsx('dialog', size === 'lg' ? 'max-w-3xl' : 'max-w-lg', className)}
          {...props}
        />
      </Radix.Overlay>
    </Radix.Portal>
  );
}

export function DialogFooter({ className, ...props }: ComponentProps<'div'>) {
  return (
    <div
      className={clsx('mt-6 flex flex-col-reverse gap-2 sm:flex-row sm:justify-end', className)}
      {...props}
    />
  );
}
