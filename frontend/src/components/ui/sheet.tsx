import { clsx } from 'clsx';
import { Dialog as Radix } from 'radix-ui';
import { DialogPanel, type DialogPanelProps } from './dialog.tsx';

export function SheetContent({ className, ...props }: DialogPanelProps) {
  return (
    <Radix.Portal>
      <Radix.Overlay className="fixed inset-0 z-50 animate-fade bg-scrim" />
      <DialogPanel className={clsx('sheet', className)} {...props} />
    </Radix.Portal>
  );
}
