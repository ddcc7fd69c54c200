import { Eye, EyeOff } from 'lucide-react';
import { useState, type ComponentProps } from 'react';
import { Button } from './button.tsx';
import { Input } from './input.tsx';
import { Tooltip } from './tooltip.tsx';

export const NEW_PASSWORD_HINT = 'At least 8 characters. A few unrelated words work well.';

export function PasswordInput(props: Omit<ComponentProps<'input'>, 'type' | 'className'>) {
  const [shown, setShown] = useState(false);
  const action = shown ? 'Hide password' : 'Show password';
  return (
    <div className="relative">
      <Input
        type={shown ? 'text' : 'password'}
        className="pr-12"
        autoCapitalize="none"
        spellCheck={false}
        {...props}
      />
      <Tooltip content={action}>
        <Button
          variant="ghost"
          size="icon-sm"
          className="absolute top-1/2 right-1 -translate-y-1/2"
          onClick={() => setShown(!shown)}
        >
          {shown ? <EyeOff aria-hidden /> : <Eye aria-hidden />}
          <span className="sr-only">{action}</span>
        </Button>
      </Tooltip>
    </div>
  );
}
