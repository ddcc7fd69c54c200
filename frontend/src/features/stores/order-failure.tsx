import { Copy, ExternalLink, RotateCw } from 'lucide-react';
import { Alert } from '../../components/ui/alert.tsx';
import { Button, buttonClass } from '../../components/ui/button.tsx';
import { Field } from '../../components/ui/field.tsx';
import { Textarea } from '../../components/ui/input.tsx';
import { errorMessage, isApiFailure } from '../../lib/api-error.ts';
import { copyText } from '../../lib/copy-text.ts';
import { OutsideLink } from './outside-link.tsx';

const UNABLE = 'Unable to create your order with Instacart.';

export function OrderFailure({ error, onRetry }: { error: unknown; onRetry: () => void }) {
  const { code, storePageUrl, listText } = isApiFailure(error)
    ? error
    : ({} as Record<string, unknown>);
  const cause = errorMessage(error, UNABLE);
  if (code === 'nothing_to_order') return <Alert title="Nothing to order">{cause}</Alert>;

  return (
    <div className="space-y-4">
      <Alert
        variant="destructive"
        title="Grocery order failed"
        action={
          code !== 'delivery_not_configured' && (
            <Button variant="outline" size="sm" onClick={onRetry}>
              <RotateCw aria-hidden /> Try Again
            </Button>
          )
        }
      >
        {UNABLE} {cause !== UNABLE && cause}
      </Alert>
      {typeof listText === 'string' && typeof storePageUrl === 'string' && (
        <>
          <Field label="Your list" hint="Copy it, and add the items on Instacart yourself.">
            <Textarea readOnly rows={7} value={listText} />
          </Field>
          <div className="flex flex-wrap gap-2 *:grow">
            <Button onClick={() => void copyText(listText, 'List copied')}>
              <Copy aria-hidden /> Copy list
            </Button>
            <OutsideLink href={storePageUrl} className={buttonClass({ variant: 'outline' })}>
              Open store page <ExternalLink aria-hidden />
            </OutsideLink>
          </div>
        </>
      )}
    </div>
  );
}
