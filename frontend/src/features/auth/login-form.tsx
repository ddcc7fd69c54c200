import type { User } from '@larder/contracts';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { Alert } from '../../components/ui/alert.tsx';
import { Button } from '../../components/ui/button.tsx';
import { Checkbox } from '../../components/ui/checkbox.tsx';
import { Field } from '../../components/ui/field.tsx';
import { Input } from '../../components/ui/input.tsx';
import { PasswordInput } from '../../components/ui/password-input.tsx';
import { isApiFailure } from '../../lib/api-error.ts';
import { withFormValues, type FormValues } from '../../lib/form-values.ts';
import { reportFailure } from '../../lib/report-failure.ts';
import { useLoginMutation } from './auth-api.ts';

export function LoginForm({ onSignedIn }: { onSignedIn: (user: User) => void }) {
  const [login, { isLoading }] = useLoginMutation();
  const [incomplete, setIncomplete] = useState(false);
  const [needsCode, setNeedsCode] = useState(false);

  async function submit(value: FormValues) {
    const credentials = { username: value('username').trim(), password: value('password') };
    const isComplete = Object.values(credentials).every(Boolean);
    setIncomplete(!isComplete);
    if (!isComplete) return;

    const rememberMe = Boolean(value('rememberMe'));
    const { data, error } = await login({
      ...credentials,
      rememberMe,
      code: value('code') || undefined,
    });
    if (data) onSignedIn(data);
    else if (!needsCode && isApiFailure(error) && error.code === 'code_required')
      setNeedsCode(true);
    else reportFailure('Login failed')(error);
  }

  return (
    <form noValidate className="space-y-4" onSubmit={withFormValues(submit)}>
      <Field label="Username">
        <Input
          name="username"
          autoComplete="username"
          autoCapitalize="none"
          spellCheck={false}
          required
        />
      </Field>
      <Field label="Password">
        <PasswordInput name="password" autoComplete="current-password" required />
      </Field>
      {needsCode && (
        <Field label="Code" hint="The six digits in your authenticator app, or a recovery code.">
          <Input name="code" autoComplete="one-time-code" spellCheck={false} autoFocus required />
        </Field>
      )}
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
        <Checkbox name="rememberMe" label="Remember me" />
        <Link to="/forgot-password" className="link text-sm">
          Forgot password?
        </Link>
      </div>
      {incomplete && <Alert variant="destructive">Please fill in all fields</Alert>}
      <Button type="submit" size="lg" className="w-full" loading={isLoading}>
        Login
      </Button>
    </form>
  );
}
