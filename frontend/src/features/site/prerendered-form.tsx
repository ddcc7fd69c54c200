import type { ComponentProps } from 'react';
import { withFormValues, type FormValues } from '../../lib/form-values.ts';

type PrerenderedFormProps = Omit<ComponentProps<'form'>, 'onSubmit'> & {
  onSubmit: (value: FormValues) => unknown;
};

/**
 * A form that can be filled in before its script has arrived. Until then the "dialog" method makes
 * submitting do nothing, where the default would reload the page with the text in its address.
 */
export function PrerenderedForm({ onSubmit, ...props }: PrerenderedFormProps) {
  return <form method="dialog" onSubmit={withFormValues(onSubmit)} {...props} />;
}
