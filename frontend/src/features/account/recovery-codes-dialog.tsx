import { Download } from 'lucide-react';
import { Button } from '../../components/ui/button.tsx';
import { Dialog, DialogContent, DialogFooter } from '../../components/ui/dialog.tsx';
import { saveFile } from '../../lib/download.ts';

export function RecoveryCodesDialog({ codes, onClose }: { codes: string[]; onClose: () => void }) {
  return (
    <Dialog open onOpenChange={onClose}>
      <DialogContent
        title="Your recovery codes"
        description="Each signs you in once if you lose your phone. Keep them somewhere safe: they are shown only now."
        onInteractOutside={(event) => event.preventDefault()}
      >
        <ul className="space-y-1 rounded-2xl bg-muted py-4 text-center font-mono text-sm">
          {codes.map((code) => (
            <li key={code}>{code}</li>
          ))}
        </ul>
        <DialogFooter>
          <Button
            variant="outline"
            onClick={() => saveFile(new Blob([codes.join('\n')]), 'larder-recovery-codes.txt')}
          >
            <Download aria-hidden />
            Download
          </Button>
          <Button onClick={onClose}>I Have Saved Them</Button>
        </DialogFooter>
      </DialogContent>
    </Dialog>
  );
}
