import { clsx } from 'clsx';
import type { ComponentProps } from 'react';

const LOOKS = {
  default: 'bg-primary text-primary-foreground',
  secondary: 'bg-muted text-foreground',
  destructive: 'bg-destructive text-destructive-foreground',
  outline: 'border-input/60 text-foreground',
  success: 'bg-success-soft text-success',
  warning: 'bg-warning-soft text-warning',
  info: 'bg-info-soft text-info',
  tag: 'bg-primary-soft text-primary',
  allergen: 'border-accent/30 bg-accent-soft text-accent',
};

export type BadgeVariant = keyof typeof LOOKS;

export function Badge({
  variant = 'default',
  className,
  ...props
}: ComponentProps<'span'> & { variant?: BadgeVariant }) {
  return <span className={clsx('badge', LOOKS[variant], className)} {...props} />;
}
