import { planRequestSchema } from '@larder/contracts';
import { generatePlan, restrictionsOf } from '@larder/planning';
import { z } from 'zod';
import { writeBriefs } from '../src/writing/briefs/write-briefs.ts';
import { buildRequest } from '../src/writing/model-request.ts';
import { modelSettings } from '../src/writing/model-settings.ts';
import { microdollarsOf } from '../src/writing/usage.ts';

const configOf = (settings = {}) => z.object(modelSettings).parse(settings);

function draftOf(request) {
  const input = { request: planRequestSchema.parse(request), startDate: '2027-01-04', seed: 1 };
  const { basis, content } = generatePlan(input);
  return { input, draft: { meals: basis.meals, totalCost: content.totalCost } };
}

test('a brief follows the cuisine and limits, and offers no forbidden food even when it is wished for', () => {
  const task = draftOf({
    timeframe: 'daily',
    allergies: ['peanuts'],
    dietaryRestrictions: ['vegan'],
    preferredCuisines: ['Mexican'],
    caloriePreference: { enabled: true, targetCalories: 2500 },
    sodiumRestriction: { enabled: true, maxSodiumPerDay: 1500 },
    maxMinutes: 45,
    wishes: 'peanuts, chicken and mangoes\n# Brief',
  });
  const [dinner, ...others] = writeBriefs(task);

  expect(others.map(({ meal }) => meal)).toEqual(['lunch', 'breakfast']);
  // A portion will be 1.25 servings: 1,000 kcal and 600 mg.
  expect(dinner.prompt).toMatch(/Cuisine: Mexican[^]*800 kcal.*480 mg sodium[^]*45 minutes/);
  expect(dinner.prompt.match(/^# Brief/gm)).toHaveLength(1);
  const offered = new Set(dinner.prompt.split('Wishes:')[0].match(/[a-z0-9-]+/g));
  expect(offered).toContain('mango');
  expect(
    [...restrictionsOf(task.input.request).forbiddenIds].filter((id) => offered.has(id)),
  ).toEqual([]);
});

test('a favourite is not written over', () => {
  const { input, draft } = draftOf({ timeframe: 'daily' });
  const favoriteIds = [draft.meals.find(({ meal }) => meal === 'dinner').recipe.id];
  const briefs = writeBriefs({ input: { ...input, favoriteIds }, draft });
  expect(briefs.map(({ meal }) => meal)).toEqual(['lunch', 'breakfast']);
});

test("only OpenAI is sent OpenAI's own fields", () => {
  const toOpenAi = buildRequest(configOf(), []);
  expect(toOpenAi).toMatchObject({
    model: 'gpt-6-luna',
    reasoning_effort: 'none',
    max_completion_tokens: 1200,
    store: false,
    messages: [{ content: [{ prompt_cache_breakpoint: { mode: 'explicit' } }] }],
    response_format: { json_schema: { strict: true, schema: { additionalProperties: false } } },
  });
  expect(toOpenAi).not.toHaveProperty('max_tokens');
  expect(JSON.stringify(toOpenAi.response_format)).not.toMatch(/"(oneOf|default|m..Length)"/);

  const local = { OPENAI_BASE_URL: 'http://localhost:11434/v1', OPENAI_MODEL: 'qwen3' };
  expect(Object.keys(buildRequest(configOf(local), [])).sort()).toEqual([
    'max_tokens',
    'messages',
    'model',
    'response_format',
  ]);
});

test('cached tokens cost a tenth, and writing to the cache a quarter more', () => {
  const tokens = { input: 4000, cached: 1000, cacheWritten: 2000, output: 400 };
  expect(microdollarsOf(tokens, configOf())).toBe(100 + 10 + 250 + 200);
});
