import { routes, type Plan } from '@larder/contracts';
import {
  ApiClient,
  bodyOf,
  callRoute,
  newHousehold,
  OFFERED_ROUTES,
  sampleOf,
  signInAdmin,
  startStack,
  type RouteName,
  type Stack,
} from '../../testing/index.ts';
import type { Figure } from '../figure.ts';
import { formatMs, medianTimesMs } from '../timing.ts';
import { growData } from './grow-data.ts';

const USUAL = { users: 10_000, plans: 100 };
const TENFOLD = { users: 100_000, plans: 1000 };
const MAX_RATIO = 2;

/** Every read but the export, whose reply grows, and the writes that can be repeated. */
const TIMED: RouteName[] = [
  ...OFFERED_ROUTES.filter(
    ([name, { method }]) => method === 'get' && name !== 'exportAccount',
  ).map(([name]) => name),
  ...([
    'register',
    'login',
    'requestPasswordReset',
    'generatePlan',
    'savePlan',
    'changeList',
    'tickSharedList',
    'stockPantry',
    'repricePlan',
    'reusePlan',
    'saveRecipe',
    'createOwnRecipe',
    'addFavoritePlan',
    'editPlan',
  ] as const),
];

async function populate(stack: Stack, size: typeof USUAL) {
  const home = await newHousehold(stack, 'weekly');
  await growData(stack, home, size);
  const admin = await signInAdmin(stack);
  return async (name: RouteName) => {
    const { access } = routes[name];
    const api =
      access === 'admin'
        ? admin
        : access === 'public' && name !== 'currentUser'
          ? new ApiClient(stack.url)
          : home.api;
    if (name === 'editPlan')
      home.plan = await bodyOf(api.get<Plan>(`/api/meal-plans/${home.plan.id}`));
    const { status, text } = await callRoute(api, name, sampleOf(name, home));
    if (status === 429 || status >= 500) throw new Error(`${name} answered ${text}`);
  };
}

export async function run(): Promise<Figure[]> {
  const env = { LOG_LEVEL: 'warn', PLANS_PER_HOUR: '10000' };
  const stacks = await Promise.all([startStack({ env }), startStack({ env })]);
  try {
    const [usual, tenfold] = await Promise.all([
      populate(stacks[0], USUAL),
      populate(stacks[1], TENFOLD),
    ]);
    const results = [];
    for (const name of TIMED) {
      const ms = await medianTimesMs(
        { usual: () => usual(name), tenfold: () => tenfold(name) },
        { rounds: 15 },
      );
      results.push({ name, ...ms, ratio: ms.tenfold / ms.usual });
    }
    const slowest = results.toSorted((a, b) => b.tenfold - a.tenfold).slice(0, 6);
    const worst = results.toSorted((a, b) => b.ratio - a.ratio).slice(0, 3);
    return [
      ...worst.map(({ name, usual, tenfold, ratio }, rank) => ({
        name: `Of ${TIMED.length} routes, number ${rank + 1} by growth at 100,000 users and 1,000 plans for one: ${name}`,
        measured: `${formatMs(tenfold)} (${ratio.toFixed(2)} times the baseline)`,
        baseline: `${formatMs(usual)} at a tenth of that`,
        target: `at most ${MAX_RATIO} times`,
        met: ratio <= MAX_RATIO,
      })),
      {
        name: 'The slowest routes at that size',
        measured: slowest.map(({ name, tenfold }) => `${name} ${formatMs(tenfold)}`).join(', '),
      },
    ];
  } finally {
    await Promise.all(stacks.map((stack) => stack.stop()));
  }
}
