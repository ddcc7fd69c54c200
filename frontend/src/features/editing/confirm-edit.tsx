import { ConfirmDialog } from '../../components/ui/confirm-dialog.tsx';
import type { Editor } from './use-edit.ts';
import { Warnings } from './warnings.tsx';

const VERBS = { swap: 'Use It', move: 'Move It', skip: 'Skip It', lock: 'Lock It' };

export function ConfirmEdit({ editor }: { editor: Editor }) {
  const { question, sending, confirm, dismiss } = editor;
  if (!question) return null;
  return (
    <ConfirmDialog
      open
      onOpenChange={dismiss}
      title="Keep this change?"
      description="It takes the plan outside its targets. You can undo it afterwards."
      confirmLabel={`${VERBS[question.edit.type]} Anyway`}
      loading={sending !== undefined}
      onConfirm={confirm}
    >
      <Warnings warnings={question.warnings} />
    </ConfirmDialog>
  );
}
