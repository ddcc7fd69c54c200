import { clsx } from 'clsx';
import { Tabs as Radix } from 'radix-ui';
import type { ComponentProps } from 'react';

export const Tabs = Radix.Root;
export const TabsContent = Radix.Content;

type TabsListProps = ComponentProps<typeof Radix.List> & { variant?: 'underline' | 'pill' };

export function TabsList({ variant = 'underline', className, ...props }: TabsListProps) {
  return <Radix.List className={clsx('tab-list', `tab-list-${variant}`, className)} {...props} />;
}

export function TabsTrigger({ className, ...props }: ComponentProps<typeof Radix.Trigger>) {
  return <Radix.Trigger className={clsx('tab', className)} {...props} />;
}
