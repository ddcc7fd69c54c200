import { Alert } from '../../components/ui/alert.tsx';
import { Button } from '../../components/ui/button.tsx';
import { Card, CardHeader } from '../../components/ui/card.tsx';
import { toast } from '../../components/ui/toast.ts';
import { errorMessage } from '../../lib/api-error.ts';
import { countOf } from '../../lib/format.ts';
import { reportFailure } from '../../lib/report-failure.ts';
import { useSetUpTestAccountsMutation, useTestAccountsQuery } from './admin-api.ts';

export function TestAccountsCard() {
  const { data: existing, error: listFailure } = useTestAccountsQuery(undefined);
  const [setUp, { data: result, isLoading }] = useSetUpTestAccountsMutation();
  const names = existing?.accounts.map(({ username }) => username) ?? [];

  async function create() {
    const { data, error } = await setUp(undefined);
    if (data)
      toast({
        title: 'Test accounts created',
        description: `${countOf(data.accounts.length, 'account')} created or verified.`,
      });
    else reportFailure('Error creating test accounts')(error);
  }

  return (
    <Card>
      <CardHeader
        title="Test Accounts"
        description="Annual active, monthly active, and a free trial converting to monthly. They never reach Stripe or the revenue figures."
      />
      <div className="flex flex-wrap items-center gap-x-4 gap-y-3">
        <Button loading={isLoading} onClick={() => void create()}>
          {names.length > 0 ? 'Reset Test Accounts' : 'Create Test Accounts'}
        </Button>
        <p className="text-sm text-muted-foreground">
          {listFailure && errorMessage(listFailure)}
          {existing &&
            (names.length > 0
              ? `${names.join(', ')}. Resetting gives them new passwords.`
              : 'None exist yet.')}
        </p>
      </div>
      {result && (
        <div className="mt-5 space-y-3">
          <Alert variant="success" title={countOf(result.accounts.length, 'account')}>
            Copy the passwords now. They are shown only this once.
          </Alert>
          <pre tabIndex={0} className="overflow-x-auto rounded-2xl bg-muted p-4 text-xs sm:text-sm">
            {JSON.stringify(result, null, 2)}
          </pre>
        </div>
      )}
    </Card>
  );
}
