import type { TagReading } from '@larder/contracts';
import { skipToken } from '@reduxjs/toolkit/query';
import { api } from '../../lib/api.ts';

interface Tags {
  kind: 'allergy' | 'dislike';
  tags: string[];
  keepUnchecked: string[];
}

const { useReadFoodTagsQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    readFoodTags: build.query<TagReading[], Tags>({
      query: (body) => ({ url: '/api/food-tags/read', method: 'POST', body }),
    }),
  }),
});

/** What each tag means. The server is asked only when the plan on screen does not already say. */
export function useTagReadings(question: Tags, known: readonly TagReading[] = []) {
  const { tags, keepUnchecked } = question;
  const stillTrue = known.filter(
    ({ tag, status }) => status !== 'unchecked' || keepUnchecked.includes(tag),
  );
  const isAnswered = tags.every((tag) => stillTrue.some((reading) => reading.tag === tag));
  const { data = [] } = useReadFoodTagsQuery(isAnswered ? skipToken : question);
  const readings = isAnswered ? stillTrue : [...data, ...stillTrue];
  return tags.flatMap((tag) => readings.find((reading) => reading.tag === tag) ?? []);
}
