import { CalendarPlus, Ellipsis, PencilLine } from 'lucide-react';
import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import type { PlanDialogProps } from './plan-dialog.tsx';
import { RenamePlanDialog } from './rename-plan-dialog.tsx';
import { ReusePlanDialog } from './reuse-plan-dialog.tsx';
import { Button } from './ui/button.tsx';
import {
  DropdownMenu,
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuSeparator,
  DropdownMenuTrigger,
} from './ui/dropdown-menu.tsx';

interface PlanMenuProps extends Pick<PlanDialogProps, 'plan'> {
  /** A button that has just been pressed, in place of the menu's own. */
  trigger?: ReactElement;
  /** Further items. */
  children: ReactNode;
}

export function PlanMenu({ plan, trigger, children }: PlanMenuProps) {
  const [open, setOpen] = useState<'rename' | 'reuse'>();
  const button = useRef<HTMLButtonElement>(null);
  const dialog = {
    plan,
    onClose: () => setOpen(undefined),
    onClosed: () => button.current?.focus(),
  };
  return (
    <>
      <DropdownMenu defaultOpen={trigger !== undefined}>
        <DropdownMenuTrigger ref={button} asChild>
          {trigger ?? (
            <Button variant="outline" size="icon-sm" aria-label={`Options for ${plan.name}`}>
              <Ellipsis aria-hidden />
            </Button>
          )}
        </DropdownMenuTrigger>
        <DropdownMenuContent>
          <DropdownMenuItem onSelect={() => setOpen('rename')}>
            <PencilLine aria-hidden /> Rename
          </DropdownMenuItem>
          <DropdownMenuItem onSelect={() => setOpen('reuse')}>
            <CalendarPlus aria-hidden /> Use again on new dates
          </DropdownMenuItem>
          <DropdownMenuSeparator />
          {children}
        </DropdownMenuContent>
      </DropdownMenu>
      {open === 'rename' && <RenamePlanDialog {...dialog} />}
      {open === 'reuse' && <ReusePlanDialog {...dialog} />}
    </>
  );
}
