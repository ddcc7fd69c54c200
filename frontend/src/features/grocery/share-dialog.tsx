import { Copy, Link2, Link2Off, Share2, Users } from 'lucide-react';
import { QRCodeSVG } from 'qrcode.react';
import { Alert } from '../../components/ui/alert.tsx';
import { Button } from '../../components/ui/button.tsx';
import { Dialog, DialogContent, DialogTrigger } from '../../components/ui/dialog.tsx';
import { Field } from '../../components/ui/field.tsx';
import { Input } from '../../components/ui/input.tsx';
import { Skeleton } from '../../components/ui/skeleton.tsx';
import { errorMessage } from '../../lib/api-error.ts';
import { copyText } from '../../lib/copy-text.ts';
import { groceryApi } from './grocery-api.ts';

function LiveLink({ url }: { url: string }) {
  // Closing the system's sheet rejects, which is no failure.
  const send = () =>
    void navigator.share({ title: 'Our grocery list', url }).catch(() => undefined);
  return (
    <>
      <QRCodeSVG
        value={url}
        size={168}
        marginSize={3}
        title="The link as a QR code"
        className="mx-auto rounded-2xl border"
      />
      <Field label="Link to this list">
        <Input readOnly value={url} onFocus={(event) => event.target.select()} />
      </Field>
      <div className="flex flex-wrap gap-2 *:grow">
        <Button onClick={() => void copyText(url, 'Link copied')}>
          <Copy aria-hidden /> Copy link
        </Button>
        {'share' in navigator && (
          <Button variant="secondary" onClick={send}>
            <Share2 aria-hidden /> Send
          </Button>
        )}
      </div>
    </>
  );
}

function Sharing({ planId }: { planId: number }) {
  const link = groceryApi.useShareLinkQuery(planId);
  const [setSharing, change] = groceryApi.useSetSharingMutation();
  const url = link.data?.url;
  const error = link.error ?? change.error;

  return (
    <div className="space-y-4">
      {error && <Alert variant="destructive">{errorMessage(error)}</Alert>}
      {link.isLoading && <Skeleton className="h-11" />}
      {url && <LiveLink url={url} />}
      {!url && change.isSuccess && <Alert variant="success">The link no longer works.</Alert>}
      {link.data && (
        <Button
          variant={url ? 'outline' : 'primary'}
          className="w-full"
          loading={change.isLoading}
          onClick={() => void setSharing({ planId, isOn: !url })}
        >
          {url ? <Link2Off aria-hidden /> : <Link2 aria-hidden />}
          {url ? 'Turn off link' : 'Create link'}
        </Button>
      )}
    </div>
  );
}

export function ShareDialog({ planId }: { planId: number }) {
  return (
    <Dialog>
      <DialogTrigger asChild>
        <Button variant="outline" size="sm">
          <Users aria-hidden /> Share list
        </Button>
      </DialogTrigger>
      <DialogContent
        title="Shop together"
        description="Anyone with the link can see and tick this list, live, with no account. They see nothing else of your plan."
      >
        <Sharing planId={planId} />
      </DialogContent>
    </Dialog>
  );
}
