import { SegmentedControl } from '../../components/ui/segmented-control.tsx';
import { setTheme, useTheme } from '../../lib/theme.ts';

const THEMES = [
  { value: 'light', label: 'Light' },
  { value: 'dark', label: 'Dark' },
  { value: 'system', label: 'System' },
] as const;

export function ThemePicker() {
  return (
    <SegmentedControl label="Theme" value={useTheme()} onValueChange={setTheme} options={THEMES} />
  );
}
