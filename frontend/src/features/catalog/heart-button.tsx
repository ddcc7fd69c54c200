import { clsx } from 'clsx';
import { Heart } from 'lucide-react';
import type { ComponentProps } from 'react';
import { Button } from '../../components/ui/button.tsx';

export function HeartButton({ isOn, ...props }: ComponentProps<typeof Button> & { isOn: boolean }) {
  return (
    <Button variant="ghost" size="icon-sm" aria-pressed={isOn} {...props}>
      <Heart aria-hidden className={clsx('transition-colors', isOn && 'fill-accent text-accent')} />
    </Button>
  );
}
