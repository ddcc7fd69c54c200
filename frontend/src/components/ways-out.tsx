import type { WayOut } from '@larder/contracts';
import { Button } from './ui/button.tsx';

interface WaysOutProps {
  ways: readonly WayOut[];
  onChoose: (change: WayOut['change']) => void;
}

export function WaysOut({ ways, onChoose }: WaysOutProps) {
  return ways.map(({ label, change }) => (
    <Button
      key={label}
      variant="outline"
      size="sm"
      className="bg-surface"
      onClick={() => onChoose(change)}
    >
      {label}
    </Button>
  ));
}
