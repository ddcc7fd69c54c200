import type { ReactNode } from 'react';

interface SettingRowProps {
  title: string;
  description: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

export function SettingRow({ title, description, actions, children }: SettingRowProps) {
  return (
    <section className="border-t py-5 last:pb-0">
      <div className="flex flex-col justify-between gap-3 sm:flex-row sm:items-center sm:gap-8">
        <div className="min-w-0">
          <h3 className="font-sans text-base font-semibold">{title}</h3>
          <p className="mt-0.5 text-sm wrap-anywhere text-muted-foreground">{description}</p>
        </div>
        <div className="flex shrink-0 flex-wrap gap-2 empty:hidden">{actions}</div>
      </div>
      {children}
    </section>
  );
}
