import { clsx } from 'clsx';
import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

const LOOKS = {
  info: { Icon: Info, colors: 'bg-info-soft text-info' },
  success: { Icon: CircleCheck, colors: 'bg-success-soft text-success' },
  warning: { Icon: TriangleAlert, colors: 'bg-warning-soft text-warning' },
  destructive: { Icon: CircleAlert, colors: 'bg-destructive-soft text-destructive' },
};

type AlertProps = Omit<ComponentProps<'div'>, 'title'> & {
  variant?: keyof typeof LOOKS;
  title?: ReactNode;
  action?: ReactNode;
};

export function Alert({
  variant = 'info',
  title,
  action,
  className,
  children,
  ...props
}: AlertProps) {
  const { Icon, colors } = LOOKS[variant];
  return (
    <div
      role={variant === 'destructive' ? 'alert' : 'status'}
      className={clsx('flex gap-3 rounded-2xl p-4', colors, className)}
      {...props}
    >
      <Icon aria-hidden className="mt-px size-5 shrink-0" />
      <div className="min-w-0 flex-1 space-y-1 text-sm/[1.375rem]">
        {title && <p className="text-[0.9375rem] font-semibold">{title}</p>}
        {children && <div className="text-foreground">{children}</div>}
        {action && <div className="flex flex-wrap gap-2 pt-2">{action}</div>}
      </div>
    </div>
  );
}
