import { useState, type ReactNode } from 'react';
import { Button } from '../../components/ui/button.tsx';
import { Dialog, DialogContent, DialogTrigger } from '../../components/ui/dialog.tsx';

interface ActionDialogProps {
  /** Names both the button and the dialog. */
  title: string;
  description?: string;
  destructive?: boolean;
  children: (close: () => void) => ReactNode;
}

export function ActionDialog({ title, description, destructive, children }: ActionDialogProps) {
  const [open, setOpen] = useState(false);
  return (
    <Dialog open={open} onOpenChange={setOpen}>
      <DialogTrigger asChild>
        <Button
          variant="outline"
          size="sm"
          className={destructive ? 'border-destructive/60 text-destructive' : undefined}
        >
          {title}
        </Button>
      </DialogTrigger>
      <DialogContent
        title={title}
        description={description}
        onInteractOutside={(event) => event.preventDefault()}
      >
        {children(() => setOpen(false))}
      </DialogContent>
    </Dialog>
  );
}
