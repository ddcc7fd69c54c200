import { Ellipsis } from 'lucide-react';
import { useRef, useState, type ComponentType, type FocusEvent, type ReactElement } from 'react';
import { Button } from './ui/button.tsx';
import { toast } from './ui/toast.ts';

interface MenuModule<Props> {
  default: ComponentType<Props & { trigger: ReactElement }>;
}

interface MenuButtonProps<Props> {
  label: string;
  /** The menu is mounted by the first press, so it has to start open. */
  load: () => Promise<MenuModule<Props>>;
  menuProps: Props;
}

function reportUnloaded() {
  toast({
    title: "This menu didn't load",
    description: 'Check your connection, then reload the page.',
    variant: 'destructive',
  });
}

/** Menus are a tenth of the dashboard's code, so one loads only when someone reaches for it. */
export function MenuButton<Props>({ label, load, menuProps }: MenuButtonProps<Props>) {
  const [menu, setMenu] = useState<MenuModule<Props>>();
  const wantsFirstItem = useRef(false);

  const preload = () => void load().catch(() => undefined);

  function open(byKeyboard: boolean) {
    wantsFirstItem.current = byKeyboard;
    load().then(setMenu, reportUnloaded);
  }

  // The menu does this itself for a key that it saw, and it was not there for the first.
  function focusFirstItem({ target }: FocusEvent) {
    if (!wantsFirstItem.current || target.role !== 'menu') return;
    wantsFirstItem.current = false;
    target.querySelector<HTMLElement>('[role=menuitem]')?.focus({ preventScroll: true });
  }

  const look = {
    variant: 'ghost',
    size: 'icon-sm',
    'aria-label': label,
    children: <Ellipsis aria-hidden />,
  } as const;

  return menu ? (
    <span className="contents" onFocus={focusFirstItem}>
      <menu.default {...menuProps} trigger={<Button {...look} />} />
    </span>
  ) : (
    <Button
      {...look}
      aria-haspopup="menu"
      aria-expanded={false}
      onPointerEnter={preload}
      onFocus={preload}
      onClick={({ detail }) => open(detail === 0)}
      onKeyDown={(event) => {
        if (event.key !== 'ArrowDown') return;
        event.preventDefault();
        open(true);
      }}
    />
  );
}
