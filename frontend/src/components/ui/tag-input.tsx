import { X } from 'lucide-react';
import { useRef, type ComponentProps } from 'react';
import { Badge, type BadgeVariant } from './badge.tsx';
import { Button } from './button.tsx';
import { Input } from './input.tsx';

/** The tags with one more, unless it is blank or already there in any case. */
export function withTag(tags: readonly string[], text: string) {
  const tag = text.trim();
  const isNew = tag !== '' && !tags.some((other) => other.toLowerCase() === tag.toLowerCase());
  return isNew ? [...tags, tag] : [...tags];
}

type TagInputProps = Omit<ComponentProps<'input'>, 'value' | 'onChange' | 'ref'> & {
  tags: readonly string[];
  onTagsChange: (tags: string[]) => void;
  draft: string;
  onDraftChange: (draft: string) => void;
  variant?: BadgeVariant;
};

export function TagInput({
  tags,
  onTagsChange,
  draft,
  onDraftChange,
  variant = 'tag',
  className,
  ...props
}: TagInputProps) {
  const input = useRef<HTMLInputElement>(null);

  function add() {
    onTagsChange(withTag(tags, draft));
    onDraftChange('');
  }

  return (
    <div className={className}>
      <div className="flex gap-2">
        <Input
          ref={input}
          autoComplete="off"
          value={draft}
          onChange={(event) => onDraftChange(event.target.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
            event.preventDefault();
            add();
          }}
          {...props}
        />
        <Button variant="secondary" disabled={props.disabled} onClick={add}>
          Add
        </Button>
      </div>
      {tags.length > 0 && (
        <ul className="mt-2.5 flex flex-wrap gap-1.5">
          {tags.map((tag) => (
            <li key={tag} className="max-w-full">
              <Badge variant={variant} className="rounded-2xl pr-0.5 pl-3 text-sm">
                <span className="min-w-0">{tag}</span>
                <button
                  type="button"
                  aria-label={`Remove ${tag}`}
                  disabled={props.disabled}
                  className="grid size-6 shrink-0 place-items-center rounded-full hover:bg-surface"
                  onClick={(event) => {
                    onTagsChange(tags.filter((other) => other !== tag));
                    // Keyboard focus would be lost with the button; a tap should raise no keyboard.
                    if (event.detail === 0) input.current?.focus();
                  }}
                >
                  <X aria-hidden className="size-3.5" />
                </button>
              </Badge>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
