import { useEffect } from 'react';
import { buttonClass } from '../../components/ui/button.tsx';
import { EmptyState } from '../../components/ui/empty-state.tsx';
import { Spinner } from '../../components/ui/spinner.tsx';

/** Sends the browser to the payment page once its address is known. */
export function CheckoutHandoff({ url }: { url?: string }) {
  useEffect(() => {
    // Replacing this page keeps Back from landing here and leaving again.
    if (url) location.replace(url);
  }, [url]);

  return (
    <EmptyState
      as="h1"
      picture="cart"
      title="Preparing your checkout"
      description={
        url
          ? 'If the payment page doesn’t open, choose Continue.'
          : 'You’ll enter your card on a secure payment page.'
      }
      action={
        url ? (
          <a href={url} className={buttonClass({ size: 'lg' })}>
            Continue
          </a>
        ) : (
          <Spinner />
        )
      }
    />
  );
}
