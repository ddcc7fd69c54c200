import type { TagReading } from '@larder/contracts';
import { Badge } from './ui/badge.tsx';

/** What an allergy or a dislike was taken to mean. */
export function TagMeaning({ reading: { tag, status, meaning } }: { reading: TagReading }) {
  const meansItself = meaning.toLowerCase() === tag.toLowerCase();
  return (
    <p className="text-sm text-muted-foreground">
      <b className="font-semibold text-foreground">{tag}</b>
      {meaning && (meansItself ? ' in any form.' : ` is taken to mean ${meaning}.`)}
      {status === 'unchecked' && (
        <>
          {meaning ? ' The rest' : ''} is matched as a word only.{' '}
          <Badge variant="warning">not checked</Badge>
        </>
      )}
    </p>
  );
}
