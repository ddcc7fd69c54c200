import type { Plan } from '@larder/contracts';
import { Search } from 'lucide-react';
import { useState } from 'react';
import { Alert } from '../../components/ui/alert.tsx';
import { Button } from '../../components/ui/button.tsx';
import { EmptyState } from '../../components/ui/empty-state.tsx';
import { Field } from '../../components/ui/field.tsx';
import { Input } from '../../components/ui/input.tsx';
import { Skeleton } from '../../components/ui/skeleton.tsx';
import { errorMessage, isApiFailure } from '../../lib/api-error.ts';
import { withFormValues, type FormValues } from '../../lib/form-values.ts';
import { StoreResults } from './store-results.tsx';
import { storesApi } from './stores-api.ts';

export default function FindStores({ plan }: { plan: Plan }) {
  const [findStores, { data, error, isLoading, isUninitialized }] =
    storesApi.useFindStoresMutation();
  const [zipCode, setZipCode] = useState('');
  const isAboutZip =
    isApiFailure(error) && (error.status === 400 || error.code === 'unknown_zip_code');
  const message = errorMessage(error);

  function search(value: FormValues) {
    setZipCode(value('zipCode'));
    void findStores(value('zipCode'));
  }

  return (
    <div className="@container space-y-6">
      <form
        role="search"
        aria-label="Stores"
        className="max-w-md"
        onSubmit={withFormValues(search)}
      >
        <Field label="Zip code" error={isAboutZip && message}>
          <div className="flex gap-2">
            <Input name="zipCode" inputMode="numeric" autoComplete="postal-code" />
            <Button type="submit" loading={isLoading}>
              <Search aria-hidden /> Search
            </Button>
          </div>
        </Field>
      </form>
      {isUninitialized && (
        <EmptyState
          as="h3"
          picture="store"
          title="Grocery stores near you"
          description="Enter your zip code for the nearest stores and directions to them."
        />
      )}
      {isLoading && <Skeleton className="h-64" />}
      {error && !isAboutZip && (
        <Alert variant="destructive" title="Error finding stores">
          {message}{' '}
          {message.includes('API key') && 'This search needs a configured Google Maps API key.'}
        </Alert>
      )}
      <div aria-live="polite">
        {data && <StoreResults plan={plan} zipCode={zipCode} search={data} />}
      </div>
    </div>
  );
}
