import { useState, type ChangeEvent } from 'react';
import { Link } from 'react-router-dom';
import { Alert } from '../../components/ui/alert.tsx';
import { Button } from '../../components/ui/button.tsx';
import { Field } from '../../components/ui/field.tsx';
import { Input, Textarea } from '../../components/ui/input.tsx';
import { PageHeading } from '../../components/ui/page-heading.tsx';
import { Plate } from '../../components/ui/picture.tsx';
import { errorMessage, fieldErrors } from '../../lib/api-error.ts';
import { OperatorDetails } from './operator-details.tsx';
import { useSendContactMessageMutation, type ContactMessage } from './site-api.ts';

function ContactForm() {
  const [draft, setDraft] = useState<ContactMessage>({ name: '', email: '', message: '' });
  const [send, { isLoading, isSuccess, error, originalArgs }] = useSendContactMessageMutation();
  const errors = fieldErrors(error);

  const bind = (name: keyof ContactMessage) => ({
    required: true,
    value: draft[name],
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      setDraft((current) => ({ ...current, [name]: target.value })),
  });

  async function submit() {
    if (!(await send(draft)).error) setDraft((current) => ({ ...current, message: '' }));
  }

  return (
    <form
      aria-label="Contact"
      className="card grid gap-5 sm:p-8"
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      <Field label="Name" error={errors.name}>
        <Input autoComplete="name" {...bind('name')} />
      </Field>
      <Field label="Email" error={errors.email}>
        <Input type="email" autoComplete="email" {...bind('email')} />
      </Field>
      <Field
        label="Message"
        error={errors.message}
        hint="Please leave out passwords and card numbers."
      >
        <Textarea rows={7} {...bind('message')} />
      </Field>
      {error && Object.keys(errors).length === 0 && (
        <Alert variant="destructive" title="Your message wasn’t sent">
          {errorMessage(error)}
        </Alert>
      )}
      {isSuccess && (
        <Alert variant="success" title="Message sent">
          Thank you. Any reply will go to {originalArgs?.email}.
        </Alert>
      )}
      <Button type="submit" loading={isLoading} className="sm:justify-self-start">
        Send Message
      </Button>
    </form>
  );
}

export default function ContactPage() {
  return (
    <div className="page grid max-w-6xl grid-cols-1 items-start gap-6 sm:py-20 lg:grid-cols-2 lg:gap-20">
      <div>
        <Plate name="envelope" className="mb-6 size-24" />
        <PageHeading
          title="Contact us"
          description={
            <>
              A question, a billing problem, a recipe that went wrong? Tell us. The{' '}
              <Link to="/help-center" className="link">
                Help Center
              </Link>{' '}
              may have a quicker answer.
            </>
          }
        />
        <OperatorDetails />
      </div>
      <ContactForm />
    </div>
  );
}
