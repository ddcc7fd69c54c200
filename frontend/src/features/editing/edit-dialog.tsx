import type { Plan } from '@larder/contracts';
import { useState, type ReactNode } from 'react';
import { Alert } from '../../components/ui/alert.tsx';
import { Dialog, DialogContent } from '../../components/ui/dialog.tsx';
import { errorMessage } from '../../lib/api-error.ts';
import { ConfirmEdit } from './confirm-edit.tsx';
import { useEdit, type Editor } from './use-edit.ts';

interface EditDialogProps {
  plan: Plan;
  title: string;
  description: string;
  onClose: () => void;
  children: (editor: Editor) => ReactNode;
}

const reveal = (alert: HTMLElement | null) => alert?.scrollIntoView({ block: 'nearest' });

/** Stays open after a refusal, so that the user can choose something else. */
export function EditDialog({ plan, title, description, onClose, children }: EditDialogProps) {
  const [failure, setFailure] = useState<string>();
  const editor = useEdit(plan, {
    onDone: onClose,
    onFailure: (error) => setFailure(errorMessage(error)),
  });
  if (failure && editor.sending) setFailure(undefined);

  return (
    <Dialog open onOpenChange={onClose}>
      <DialogContent size="lg" className="self-start" title={title} description={description}>
        {failure && (
          <Alert
            ref={reveal}
            variant="destructive"
            title="The plan was not changed"
            className="mb-4"
          >
            {failure}
          </Alert>
        )}
        {children(editor)}
        <ConfirmEdit editor={editor} />
      </DialogContent>
    </Dialog>
  );
}
