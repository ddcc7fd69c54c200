import { useRef } from 'react';
import { Button } from '../../components/ui/button.tsx';
import { Field } from '../../components/ui/field.tsx';
import { Input } from '../../components/ui/input.tsx';
import { toast } from '../../components/ui/toast.ts';
import { errorMessage, fieldErrors } from '../../lib/api-error.ts';
import type { FormValues } from '../../lib/form-values.ts';
import { PrerenderedForm } from './prerendered-form.tsx';
import { useJoinNewsletterMutation } from './site-api.ts';

export function NewsletterForm() {
  const form = useRef<HTMLFormElement>(null);
  const [join, { isLoading, error }] = useJoinNewsletterMutation();

  async function submit(value: FormValues) {
    if ((await join({ email: value('reader') })).error) return;
    form.current?.reset();
    toast({
      title: 'Check your inbox',
      description: 'Follow the link we sent to confirm your subscription.',
    });
  }

  return (
    <PrerenderedForm ref={form} onSubmit={submit}>
      <Field
        label="Get the newsletter"
        error={error && (fieldErrors(error).email ?? errorMessage(error))}
      >
        <div className="flex max-w-sm gap-2">
          <Input
            name="reader"
            type="email"
            required
            autoComplete="email"
            placeholder="you@example.com"
          />
          <Button type="submit" variant="secondary" loading={isLoading}>
            Join
          </Button>
        </div>
      </Field>
    </PrerenderedForm>
  );
}
