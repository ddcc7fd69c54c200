import type { Tier, User } from '@larder/contracts';
import {
  ANNUAL_SAVINGS_PERCENT,
  SUBSCRIPTION_PLANS,
  TRIAL_DAYS,
} from '@larder/contracts/subscription-plans';
import { useState } from 'react';
import {
  isFilledIn,
  LegalLinks,
  NewAccountFields,
  readNewAccount,
} from '../../components/new-account-fields.tsx';
import { Alert } from '../../components/ui/alert.tsx';
import { Button } from '../../components/ui/button.tsx';
import { Checkbox } from '../../components/ui/checkbox.tsx';
import { Fieldset } from '../../components/ui/field.tsx';
import { SegmentedControl } from '../../components/ui/segmented-control.tsx';
import { fieldErrors } from '../../lib/api-error.ts';
import { withFormValues, type FormValues } from '../../lib/form-values.ts';
import { formatDollars } from '../../lib/format.ts';
import { reportFailure } from '../../lib/report-failure.ts';
import { useRegisterMutation } from './auth-api.ts';

const TIER_OPTIONS = SUBSCRIPTION_PLANS.map(({ tier, name }) => ({ value: tier, label: name }));

function describePrice(tier: Tier) {
  const [monthly, annual] = SUBSCRIPTION_PLANS;
  const { price, interval } = tier === 'annual' ? annual : monthly;
  const saving = tier === 'annual' ? ` (about ${ANNUAL_SAVINGS_PERCENT}% less)` : '';
  return `Free for ${TRIAL_DAYS} days, then ${formatDollars(price)} a ${interval}${saving}. You add a card next, and can cancel at any time.`;
}

function findProblem(value: FormValues) {
  if (!isFilledIn(value)) return 'Please fill in all fields';
  if (value('password') !== value('confirmPassword')) return 'Passwords do not match';
  if (!value('acceptTerms')) return 'You must accept the terms and conditions';
  return undefined;
}

interface RegisterFormProps {
  firstTier: Tier;
  onRegistered: (user: User, tier: Tier) => void;
}

export function RegisterForm({ firstTier, onRegistered }: RegisterFormProps) {
  const [register, { isLoading, error: refusal }] = useRegisterMutation();
  const [tier, setTier] = useState(firstTier);
  const [problem, setProblem] = useState<string>();
  const errors = fieldErrors(refusal);

  async function submit(value: FormValues) {
    const found = findProblem(value);
    setProblem(found);
    if (found) return;

    const { data, error } = await register({ ...readNewAccount(value), subscriptionType: tier });
    if (data) onRegistered(data, tier);
    else reportFailure('Registration failed')(error);
  }

  return (
    <form noValidate className="space-y-4" onSubmit={withFormValues(submit)}>
      <NewAccountFields errorOf={(name) => errors[name]} />
      <Fieldset legend="Subscription Type" hint={describePrice(tier)}>
        <SegmentedControl
          label="Plan"
          value={tier}
          onValueChange={setTier}
          options={TIER_OPTIONS}
        />
      </Fieldset>
      <Checkbox
        name="acceptTerms"
        label={
          <>
            I accept <LegalLinks />
          </>
        }
        required
      />
      {problem && <Alert variant="destructive">{problem}</Alert>}
      <Button type="submit" size="lg" className="w-full" loading={isLoading}>
        Register
      </Button>
    </form>
  );
}
