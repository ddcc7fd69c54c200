import { useState } from 'react';
import { Button } from '../../components/ui/button.tsx';
import { Field } from '../../components/ui/field.tsx';
import { Input } from '../../components/ui/input.tsx';
import { toast } from '../../components/ui/toast.ts';
import { errorMessage, fieldErrors } from '../../lib/api-error.ts';
import { useJoinNewsletterMutation } from './site-api.ts';

export function NewsletterForm() {
  const [email, setEmail] = useState('');
  const [join, { isLoading, error }] = useJoinNewsletterMutation();

  async function submit() {
    if ((await join({ email })).error) return;
    setEmail('');
    toast({
      title: 'Check your inbox',
      description: 'Follow the link we sent to confirm your subscription.',
    });
  }

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      <Field
        label="Get the newsletter"
        error={error && (fieldErrors(error).email ?? errorMessage(error))}
      >
        <div className="flex max-w-sm gap-2">
          <Input
            type="email"
            required
            autoComplete="email"
            placeholder="you@example.com"
            value={email}
            onChange={(event) => setEmail(event.target.value)}
          />
          <Button type="submit" variant="secondary" loading={isLoading}>
            Join
          </Button>
        </div>
      </Field>
    </form>
  );
}
