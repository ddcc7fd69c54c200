import type { TagReading } from '@larder/contracts';
import { PLAN_LIMITS } from '@larder/contracts/plan-options';
import { useEffect, useRef } from 'react';
import { TagMeaning } from '../../components/tag-meaning.tsx';
import { Alert } from '../../components/ui/alert.tsx';
import { Button } from '../../components/ui/button.tsx';
import { Field } from '../../components/ui/field.tsx';
import { TagInput, withTag } from '../../components/ui/tag-input.tsx';
import type { Draft, DraftProps, TagList } from './draft.ts';
import { useTagReadings } from './use-tag-readings.ts';

const LISTS = {
  allergies: {
    label: 'Allergies',
    kind: 'allergy',
    placeholder: 'Eggs, tree nuts…',
    variant: 'allergen',
  },
  dislikes: {
    label: 'Dislikes',
    kind: 'dislike',
    placeholder: 'Mushrooms, olives…',
    variant: 'secondary',
  },
} as const;

interface FoodTagsFieldProps extends DraftProps {
  list: TagList;
  knownReadings?: TagReading[];
  /** The last request was refused for a tag, in this list or the other. */
  wasNotUnderstood: boolean;
}

export function FoodTagsField({
  list,
  knownReadings,
  wasNotUnderstood,
  draft,
  onChange,
  errors,
}: FoodTagsFieldProps) {
  const { label, kind, placeholder, variant } = LISTS[list];
  const { [list]: tags, keepUnchecked, typed } = draft;
  const readings = useTagReadings({ kind, tags, keepUnchecked }, knownReadings);
  const field = useRef<HTMLDivElement>(null);

  const blocksPlan = wasNotUnderstood && readings.some(({ status }) => status === 'unknown');
  useEffect(() => {
    if (!blocksPlan || field.current?.contains(document.activeElement)) return;
    field.current?.focus({ preventScroll: true });
    field.current?.scrollIntoView({ block: 'center' });
  }, [blocksPlan]);

  /** The button that was pressed goes away with the question. */
  function settle(change: Partial<Draft>) {
    onChange(change);
    field.current?.focus();
  }

  function accept(tag: string, suggestion: string) {
    // A tag of several words may name other foods too, so it stays beside the suggestion.
    const isOneWord = /^\p{L}+$/u.test(tag);
    settle({
      [list]: withTag(isOneWord ? tags.filter((other) => other !== tag) : tags, suggestion),
      keepUnchecked: isOneWord ? keepUnchecked : [...keepUnchecked, tag],
    });
  }

  const question = ({ tag, meaning, suggestions }: TagReading) => (
    <Alert
      variant="destructive"
      className="p-3"
      title={`“${tag}” was not understood`}
      action={
        <>
          {suggestions.map((suggestion) => (
            <Button key={suggestion} size="sm" onClick={() => accept(tag, suggestion)}>
              Use {suggestion}
            </Button>
          ))}
          <Button
            size="sm"
            variant="outline"
            onClick={() => settle({ keepUnchecked: [...keepUnchecked, tag] })}
          >
            Keep it as a word
          </Button>
        </>
      }
    >
      {meaning && `Part of it is taken to mean ${meaning}. `}If you keep it, what we don’t know is
      matched as a word only, and is not checked as a food.
    </Alert>
  );

  return (
    <div ref={field} tabIndex={-1} className="outline-none">
      <Field label={label} error={errors[list]}>
        <TagInput
          placeholder={placeholder}
          variant={variant}
          maxLength={PLAN_LIMITS.tagLength}
          tags={tags}
          onTagsChange={(next) => onChange({ [list]: next })}
          draft={typed?.[list] ?? ''}
          onDraftChange={(text) => onChange({ typed: { ...typed, [list]: text } })}
        />
      </Field>
      <ul
        aria-label={`What your ${list} exclude`}
        aria-live="polite"
        className="space-y-1.5 not-empty:mt-2.5"
      >
        {readings.map((reading) => (
          <li key={reading.tag}>
            {reading.status === 'unknown' ? question(reading) : <TagMeaning reading={reading} />}
          </li>
        ))}
      </ul>
    </div>
  );
}
