import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from 'playwright-core';
import { startAll } from '../../launcher/cleanup.ts';
import { asCsv, syntheticStoreRows } from '../../stand-ins/stores/synthetic-stores.ts';
import {
  launchChromium,
  loadStoreFile,
  makePlan,
  newSubscriber,
  startStack,
  type Stack,
} from '../../testing/index.ts';
import type { Figure } from '../figure.ts';
import { formatMs, median } from '../timing.ts';
import {
  ARRIVING,
  closeDialog,
  SPEND_BAR,
  THE_OTHER_TABS,
  tickNext,
  USING_A_PLAN,
} from './journey.ts';
import { newTimedPage, timeAction, timeOpening, type Timing } from './stopwatch.ts';

const ROUNDS = 3;
/** Lets the work that one step left behind end before the next is timed. */
const PAUSE_MS = 150;
const KANSAS = { south: 37, north: 40, west: -102, east: -95 };
const SMALL = { days: 1, peopleCount: 1, budget: 20, olderPlans: 1 };
const LARGE = { days: 30, peopleCount: 8, budget: 1600, olderPlans: 300 };

type Size = typeof SMALL;
type Timings = Map<string, Timing>;

/** The latest plan has a second day to change to. The other steps use the plan before it. */
async function newHouseholdOf(stack: Stack, { days, olderPlans, ...size }: Size, seed: number) {
  const user = await newSubscriber(stack);
  const request = { ...size, timeframe: `custom-${days}`, seed };
  await makePlan(user.api, request);
  await stack.sql(
    `with copies as (
       insert into planner.plans (user_id, name, description, request, outline, content, basis)
       select user_id, name, description, request, outline, content, basis
       from planner.plans, generate_series(1, $2) where user_id = $1 returning id)
     insert into catalog.favorite_plans (user_id, plan_id) select $1, id from copies`,
    [user.id, olderPlans],
  );
  await makePlan(user.api, { ...request, timeframe: `custom-${Math.max(days, 2)}` });
  return user;
}

async function timeJourney(browser: Browser, stack: Stack, size: Size, seed: number) {
  const user = await newHouseholdOf(stack, size, seed);
  const page = await newTimedPage(browser, stack.url);
  const guest = await newTimedPage(browser, stack.url);
  const timings: Timings = new Map();

  async function walk(steps: typeof ARRIVING) {
    for (const [name, before, act, goal] of steps) {
      for (const action of before) await action(page);
      await sleep(PAUSE_MS);
      timings.set(name, await timeAction(page, () => act(page), goal));
    }
  }

  await page.goto('/login');
  await page.locator('[name=username]').fill(user.username);
  await page.locator('[name=password]').fill(user.password);
  await walk([...ARRIVING, ...USING_A_PLAN]);

  const link = await page.getByLabel('Link to this list').inputValue();
  await closeDialog(page);
  timings.set('Open a shared list', await timeOpening(guest, link, { selector: SPEND_BAR }));
  await sleep(PAUSE_MS);
  const goal = { selector: SPEND_BAR, changes: true };
  const tick = () => tickNext(page);
  timings.set('See a tick from another device', await timeAction(page, tick, goal, guest));

  await walk(THE_OTHER_TABS);
  await Promise.all([page, guest].map((each) => each.context().close()));
  return timings;
}

function describe(name: string, small: Timings[], large: Timings[]): Figure {
  const middle = (rounds: Timings[], part: keyof Timing) =>
    median(rounds.map((timings) => timings.get(name)?.[part] ?? NaN));
  const inWords = (rounds: Timings[]) =>
    `${formatMs(middle(rounds, 'ms'))}, of which ${Math.round(middle(rounds, 'apiMs'))} ms in API calls,`;
  const ratio = middle(large, 'ms') / middle(small, 'ms');
  return {
    name,
    measured: `${inWords(large)} for ${LARGE.days} days, ${LARGE.peopleCount} people and ${LARGE.olderPlans} plans (${ratio.toFixed(2)} times)`,
    baseline: `${inWords(small)} for 1 day and 1 person`,
  };
}

export async function run(): Promise<Figure[]> {
  const { figures, stop } = await startAll(async (defer) => {
    const stack = await startStack({ frontend: true });
    defer(stack.stop);
    await loadStoreFile(stack.databaseUrls.store_locator, asCsv(syntheticStoreRows(2500, KANSAS)));
    const browser = await launchChromium();
    defer(() => browser.close());

    const small: Timings[] = [];
    const large: Timings[] = [];
    for (let seed = 1; seed <= ROUNDS; seed++) {
      small.push(await timeJourney(browser, stack, SMALL, seed));
      large.push(await timeJourney(browser, stack, LARGE, seed));
    }
    return { figures: [...(small[0]?.keys() ?? [])].map((name) => describe(name, small, large)) };
  });
  await stop();
  return figures;
}
