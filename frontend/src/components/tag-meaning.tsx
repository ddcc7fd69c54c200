import type { TagReading } from '@larder/contracts';
import { Badge } from './ui/badge.tsx';

/** What an allergy or a dislike was taken to mean. */
export function TagMeaning({ reading: { tag, status, meaning } }: { reading: TagReading }) {
  return (
    <p className="text-sm text-muted-foreground">
      <b className="font-semibold text-foreground">{tag}:</b>{' '}
      {status === 'unchecked' && (
        <Badge variant="warning" className="mr-1">
          not checked
        </Badge>
      )}
      {meaning}
    </p>
  );
}
