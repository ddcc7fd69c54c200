import { clsx } from 'clsx';
import { CircleAlert, CircleCheck, X } from 'lucide-react';
import { Toast } from 'radix-ui';
import { buttonClass } from './button.tsx';
import type { ShownToast } from './toast.ts';

const DISPLAY_MS = 5000;
const SWIPE_THRESHOLD_PX = 50;

export default function Toaster({ toast }: { toast: ShownToast }) {
  const { id, title, description, variant, action } = toast;
  const isFailure = variant === 'destructive';
  const Icon = isFailure ? CircleAlert : CircleCheck;
  return (
    <Toast.Provider
      duration={DISPLAY_MS}
      swipeDirection="right"
      swipeThreshold={SWIPE_THRESHOLD_PX}
    >
      <Toast.Root
        key={id}
        className={clsx(
          'pointer-events-auto flex animate-rise items-start gap-3 rounded-2xl border bg-surface py-3 pr-2 pl-4 shadow-raised data-[swipe=move]:translate-x-(--radix-toast-swipe-move-x)',
          isFailure && 'border-destructive',
        )}
      >
        <Icon
          aria-hidden
          className={clsx('mt-2 size-5 shrink-0', isFailure ? 'text-destructive' : 'text-primary')}
        />
        <div className="min-w-0 flex-1 py-1.5">
          <Toast.Title className="font-semibold">{title}</Toast.Title>
          {description && (
            <Toast.Description className="text-sm text-muted-foreground">
              {description}
            </Toast.Description>
          )}
          {action && (
            <Toast.Action
              altText={`Press F8 to reach ${action.label}`}
              className={buttonClass({ variant: 'secondary', size: 'sm', className: 'mt-2' })}
              onClick={action.onClick}
            >
              {action.label}
            </Toast.Action>
          )}
        </div>
        <Toast.Close
          aria-label="Dismiss"
          className={buttonClass({ variant: 'ghost', size: 'icon-sm' })}
        >
          <X aria-hidden />
        </Toast.Close>
      </Toast.Root>
      <Toast.Viewport
        hotkey={['F8']}
        className="pointer-events-none fixed right-0 bottom-0 z-60 w-full max-w-md p-4 outline-none print:hidden"
      />
    </Toast.Provider>
  );
}
