import { TriangleAlert } from 'lucide-react';
import { ConfirmDialog } from '../../components/ui/confirm-dialog.tsx';
import type { Editor } from './use-edit.ts';

const VERBS = { swap: 'Use It', move: 'Move It', skip: 'Skip It', lock: 'Lock It' };

export function Warnings({ warnings }: { warnings: string[] }) {
  return (
    <ul className="space-y-1.5 rounded-xl bg-warning-soft px-3 py-2.5 text-sm">
      {warnings.map((warning) => (
        <li key={warning} className="flex gap-2">
          <TriangleAlert aria-hidden className="mt-0.5 size-4 shrink-0 text-warning" />
          <span className="min-w-0">{warning}</span>
        </li>
      ))}
    </ul>
  );
}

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
