import type { PlanSummary } from '@larder/contracts';
import type { ReactNode } from 'react';
import { withFormValues } from '../lib/form-values.ts';
import { Button, buttonClass } from './ui/button.tsx';
import { Dialog, DialogClose, DialogContent, DialogFooter } from './ui/dialog.tsx';

export interface PlanDialogProps {
  plan: Pick<PlanSummary, 'id' | 'name'>;
  onClose: () => void;
  /** The menu item that opened the dialog is gone by then, so this takes the focus back. */
  onClosed: () => void;
}

interface OneFieldProps extends Omit<PlanDialogProps, 'plan'> {
  title: string;
  description: string;
  submitLabel: string;
  loading: boolean;
  onSubmit: (value: string) => Promise<void>;
  /** Holds an input named "value". */
  children: ReactNode;
}

/** Asks for one value on behalf of a plan's menu. */
export function PlanDialog({ title, description, onClose, onClosed, ...form }: OneFieldProps) {
  return (
    <Dialog open onOpenChange={onClose}>
      <DialogContent
        title={title}
        description={description}
        onOpenAutoFocus={(event) => {
          event.preventDefault();
          const input = (event.target as HTMLElement).querySelector('input');
          input?.focus();
          input?.select();
        }}
        onCloseAutoFocus={(event) => {
          event.preventDefault();
          onClosed();
        }}
      >
        <form noValidate onSubmit={withFormValues((value) => form.onSubmit(value('value')))}>
          {form.children}
          <DialogFooter>
            <DialogClose className={buttonClass({ variant: 'outline' })}>Cancel</DialogClose>
            <Button type="submit" loading={form.loading}>
              {form.submitLabel}
            </Button>
          </DialogFooter>
        </form>
      </DialogContent>
    </Dialog>
  );
}
