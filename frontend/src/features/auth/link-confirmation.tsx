import { Alert } from '../../components/ui/alert.tsx';
import { Button, ButtonLink } from '../../components/ui/button.tsx';
import { errorMessage } from '../../lib/api-error.ts';
import { useRedeemLinkMutation } from './auth-api.ts';
import { AuthCard } from './auth-card.tsx';
import { useLinkToken } from './use-link-token.ts';

interface Heading {
  title: string;
  description: string;
}

interface LinkConfirmationProps {
  url: string;
  before: Heading;
  action: string;
  after: Heading;
}

/** Acts on a press and never on arrival, because mail scanners open links too. */
export function LinkConfirmation({ url, before, action, after }: LinkConfirmationProps) {
  const token = useLinkToken();
  const [redeem, { isLoading, isSuccess, error, originalArgs }] = useRedeemLinkMutation();

  if (isSuccess && originalArgs?.token === token) {
    return (
      <AuthCard picture="mailbox" {...after}>
        <ButtonLink to="/" size="lg" className="w-full">
          Continue to Larder
        </ButtonLink>
      </AuthCard>
    );
  }
  const problem = token
    ? error && errorMessage(error)
    : 'This link is incomplete. Please open it from the email again.';
  return (
    <AuthCard picture="mailbox" {...before}>
      {problem && (
        <Alert variant="destructive" className="mb-4">
          {problem}
        </Alert>
      )}
      <Button
        size="lg"
        className="w-full"
        disabled={!token}
        loading={isLoading}
        onClick={() => void redeem({ url, token })}
      >
        {action}
      </Button>
    </AuthCard>
  );
}
