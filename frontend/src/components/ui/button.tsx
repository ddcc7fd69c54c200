import { clsx } from 'clsx';
import { LoaderCircle } from 'lucide-react';
import type { ComponentProps } from 'react';
import { Link } from 'react-router-dom';

interface ButtonLook {
  variant?: 'primary' | 'accent' | 'secondary' | 'outline' | 'ghost' | 'destructive' | 'link';
  size?: 'sm' | 'md' | 'lg' | 'icon' | 'icon-sm';
  className?: string;
}

export const buttonClass = ({ variant = 'primary', size = 'md', className }: ButtonLook = {}) =>
  clsx('button', `button-${size}`, `button-${variant}`, className);

type ButtonProps = ComponentProps<'button'> & ButtonLook & { loading?: boolean };

export function Button({
  variant,
  size,
  className,
  loading,
  disabled,
  children,
  ...props
}: ButtonProps) {
  return (
    <button
      type="button"
      className={buttonClass({
        variant,
        size,
        className: clsx(loading && '[&>svg~svg]:hidden', className),
      })}
      disabled={loading === true || disabled}
      {...props}
    >
      {loading && <LoaderCircle className="animate-spin" aria-hidden />}
      {children}
    </button>
  );
}

export function ButtonLink({
  variant,
  size,
  className,
  ...props
}: ComponentProps<typeof Link> & ButtonLook) {
  return <Link className={buttonClass({ variant, size, className })} {...props} />;
}
