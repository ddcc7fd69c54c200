import { useRef } from 'react';
import { Link } from 'react-router-dom';
import { Alert } from '../../components/ui/alert.tsx';
import { Button } from '../../components/ui/button.tsx';
import { Field } from '../../components/ui/field.tsx';
import { Input, Textarea } from '../../components/ui/input.tsx';
import { PageHeading } from '../../components/ui/page-heading.tsx';
import { Plate } from '../../components/ui/picture.tsx';
import { errorMessage, fieldErrors } from '../../lib/api-error.ts';
import type { FormValues } from '../../lib/form-values.ts';
import { OperatorDetails } from './operator-details.tsx';
import { PrerenderedForm } from './prerendered-form.tsx';
import { useSendContactMessageMutation } from './site-api.ts';

function ContactForm() {
  const messageBox = useRef<HTMLTextAreaElement>(null);
  const [send, { isLoading, isSuccess, error, originalArgs }] = useSendContactMessageMutation();
  const errors = fieldErrors(error);

  async function submit(value: FormValues) {
    const sent = await send({
      name: value('name'),
      email: value('email'),
      message: value('message'),
    });
    if (!sent.error && messageBox.current) messageBox.current.value = '';
  }

  return (
    <PrerenderedForm aria-label="Contact" className="card grid gap-5 sm:p-8" onSubmit={submit}>
      <Field label="Name" error={errors.name}>
        <Input autoComplete="name" name="name" required />
      </Field>
      <Field label="Email" error={errors.email}>
        <Input type="email" autoComplete="email" name="email" required />
      </Field>
      <Field
        label="Message"
        error={errors.message}
        hint="Please leave out passwords and card numbers."
      >
        <Textarea rows={7} ref={messageBox} name="message" required />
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
    </PrerenderedForm>
  );
}

export default function ContactPage() {
  return (
    <div className="page grid max-w-6xl grid-cols-1 items-start gap-6 sm:py-20 lg:grid-cols-2 lg:gap-20">
      <div>
        <Plate name="mailbox" className="mb-6 size-24" />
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
