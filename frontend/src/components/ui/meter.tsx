const FILLS = { primary: 'fill-primary', warning: 'fill-chart-3', destructive: 'fill-destructive' };

interface MeterProps {
  label: string;
  value: number;
  max: number;
  valueText: string;
  tone?: keyof typeof FILLS;
  hideLabel?: boolean;
  className?: string;
}

/** The bar is SVG because a prerendered page may carry no style attribute. */
export function Meter({
  label,
  value,
  max,
  valueText,
  tone = 'primary',
  hideLabel,
  className,
}: MeterProps) {
  const shown = Math.max(0, Math.min(value, max));
  return (
    <div
      role="meter"
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={max}
      aria-valuenow={shown}
      aria-valuetext={valueText}
      className={className}
    >
      {!hideLabel && (
        <div className="mb-1.5 flex flex-wrap justify-between gap-x-3 text-sm">
          <span className="text-muted-foreground">{label}</span>
          <span className="font-semibold tabular-nums">{valueText}</span>
        </div>
      )}
      <svg aria-hidden className="h-2 w-full rounded-full bg-border">
        <rect
          width={`${max > 0 ? (100 * shown) / max : 0}%`}
          height="100%"
          rx="4"
          className={FILLS[tone]}
        />
      </svg>
    </div>
  );
}
