import { CircleAlert, RotateCw } from 'lucide-react';
import { Button } from './button.tsx';

interface ErrorStateProps {
  title: string;
  message?: string;
  onRetry?: () => unknown;
  as?: 'h1' | 'h2' | 'h3';
  className?: string;
}

export function ErrorState({
  title,
  message,
  onRetry,
  as: Heading = 'h2',
  className,
}: ErrorStateProps) {
  return (
    <div role="alert" className={className}>
      <div className="flex flex-col items-center px-4 py-12 text-center">
        <span className="plate mb-5 size-20 bg-destructive-soft text-destructive">
          <CircleAlert aria-hidden className="size-8" />
        </span>
        <Heading className="text-2xl">{title}</Heading>
        {message && <p className="mt-2 max-w-md text-muted-foreground">{message}</p>}
        {onRetry && (
          <Button variant="outline" className="mt-6" onClick={() => void onRetry()}>
            <RotateCw aria-hidden /> Try Again
          </Button>
        )}
      </div>
    </div>
  );
}
