import type { Plan } from '@larder/contracts';
import { CalendarDays, Printer, Sheet } from 'lucide-react';
import { lazy, useState, type ReactElement } from 'react';
import { PlanMenu } from '../../components/plan-menu.tsx';
import { DropdownMenuItem, DropdownMenuSeparator } from '../../components/ui/dropdown-menu.tsx';
import { OnDemand } from '../../components/ui/on-demand.tsx';
import { downloadPlan } from './download-plan.ts';
import type { PrintLayout } from './print/printed-plan.tsx';

const PrintedPlan = lazy(() => import('./print/printed-plan.tsx'));

const PRINTS: { layout: PrintLayout; label: string }[] = [
  { layout: 'menu', label: 'Print the menu' },
  { layout: 'recipes', label: 'Print the recipes' },
  { layout: 'list', label: 'Print the grocery list' },
];

export default function PlanOptions({ plan, trigger }: { plan: Plan; trigger: ReactElement }) {
  // Not every browser tells when printing has ended, so each request mounts a sheet of its own.
  const [print, setPrint] = useState<{ layout: PrintLayout; askedAt: number }>();
  return (
    <>
      <PlanMenu plan={plan} trigger={trigger}>
        <DropdownMenuItem onSelect={() => downloadPlan(plan, 'ics')}>
          <CalendarDays aria-hidden /> Add to calendar (.ics)
        </DropdownMenuItem>
        <DropdownMenuItem onSelect={() => downloadPlan(plan, 'csv')}>
          <Sheet aria-hidden /> Grocery spreadsheet (.csv)
        </DropdownMenuItem>
        <DropdownMenuSeparator />
        {PRINTS.map(({ layout, label }) => (
          <DropdownMenuItem
            key={layout}
            onSelect={({ timeStamp }) => setPrint({ layout, askedAt: timeStamp })}
          >
            <Printer aria-hidden /> {label}
          </DropdownMenuItem>
        ))}
      </PlanMenu>
      {print && (
        <OnDemand key={print.askedAt}>
          <PrintedPlan plan={plan} layout={print.layout} onDone={() => setPrint(undefined)} />
        </OnDemand>
      )}
    </>
  );
}
