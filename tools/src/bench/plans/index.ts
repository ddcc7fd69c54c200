import type { Figure } from '../figure.ts';
import { namedHouseholdFigures } from './named-households.ts';
import { populationFigures } from './population.ts';
import { scalingFigures } from './scaling.ts';
import { searchQualityFigures } from './search-quality.ts';

export async function run(): Promise<Figure[]> {
  return [
    ...populationFigures(),
    ...namedHouseholdFigures(),
    ...(await searchQualityFigures()),
    ...scalingFigures(),
  ];
}
