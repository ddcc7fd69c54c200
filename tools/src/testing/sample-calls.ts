import { isInternal, routes, type Route } from '@larder/contracts';
import { randomSecret } from '../launcher/secrets.ts';
import type { ApiClient } from './api-client.ts';
import { OWN_RECIPE, type Household } from './household.ts';

export type RouteName = keyof typeof routes;

export interface Sample {
  params?: Record<string, unknown>;
  query?: Record<string, unknown>;
  body?: unknown;
  /** It names something of the household's, which must not exist for anyone else. */
  owned?: true;
}

/** Every route that the gateway offers. */
export const OFFERED_ROUTES = (Object.entries(routes) as [RouteName, Route][]).filter(
  ([, route]) => !isInternal(route),
);

function samplesFor(home: Household, password: string): Partial<Record<RouteName, Sample>> {
  const { plan, recipe } = home;
  const { revision } = plan;
  const username = `cook_${randomSecret(5)}`;
  const email = `${username}@example.com`;
  const account = { username, email, password: randomSecret(12) };
  const proof = { body: { password } };
  const link = { body: { token: 'no-such-link' } };
  const price = { priceId: 'price_annual' };
  const onPlan = { params: { id: plan.id }, owned: true } as const;
  const onRecipe = { params: { id: recipe.dbId }, owned: true } as const;
  const onShare = { params: { token: home.shareToken } };
  const onFlour = { params: { ingredientId: 'flour' } };
  const ticks = [{ itemId: plan.groceryList[0]?.id, ticked: true }];
  const addItems = [{ id: `own:${crypto.randomUUID()}`, trip: 1, text: 'Soap' }];
  const dinner = plan.days[0]?.dinner;
  return {
    register: { body: account },
    login: { body: { username: home.username, password: home.password } },
    requestPasswordReset: { body: { email } },
    resetPassword: { body: { ...link.body, password: account.password } },
    renameAccount: { body: { username } },
    changePassword: { body: { password, newPassword: account.password } },
    changeEmail: { body: { password, email } },
    verifyEmail: link,
    startTotp: proof,
    enableTotp: { body: { code: '000000' } },
    disableTotp: proof,
    renewRecoveryCodes: proof,
    signOutDevice: { params: { id: home.deviceId }, owned: true },
    deleteAccount: proof,
    subscribeToNewsletter: { body: { email } },
    confirmNewsletter: link,
    unsubscribeFromNewsletter: link,
    contact: { body: { name: 'A cook', email, message: 'Hello' } },

    previewPlanChange: { query: price },
    changePlan: { body: { ...price, dueNow: 100 } },
    createCheckout: { body: price },
    createSubscription: { body: price },
    findCheckout: { query: { sessionId: 'cs_test_unknown' } },
    guestCheckout: { body: { user: account, plan: 'monthly' } },

    generatePlan: { body: { timeframe: 'daily', seed: 1 } },
    followGeneration: { params: { id: home.generationId }, owned: true },
    readFoodTags: { body: { tags: ['peanuts'] } },
    getPlan: onPlan,
    listPlans: { query: {} },
    savePlan: { body: { id: plan.id, name: 'This week' }, owned: true },
    deletePlan: onPlan,
    restorePlan: onPlan,
    exportPlanText: onPlan,
    exportPlanCalendar: onPlan,
    exportPlanTable: onPlan,
    listAlternatives: { ...onPlan, query: { slotId: '0-dinner' } },
    editPlan: {
      ...onPlan,
      body: {
        revision,
        edit: { type: 'swap', slotId: '0-dinner', recipeId: recipe.id },
        confirm: true,
      },
    },
    regeneratePlan: { ...onPlan, body: { revision } },
    undoEdit: { ...onPlan, body: { revision } },
    repricePlan: onPlan,
    reusePlan: { ...onPlan, body: { startDate: '2027-03-01' } },

    getList: onPlan,
    changeList: { ...onPlan, body: { ticks, addItems } },
    followList: onPlan,
    getShareLink: onPlan,
    shareList: onPlan,
    revokeShareLink: onPlan,
    getSharedList: onShare,
    tickSharedList: { ...onShare, body: { ticks } },
    followSharedList: onShare,
    stockPantry: { ...onFlour, body: { grams: 500 } },
    unstockPantry: onFlour,
    correctPrice: { ...onFlour, body: { packageLabel: '2 lb bag', price: 2 } },
    resetPrice: onFlour,
    findStores: { query: { zipCode: '90035' } },
    orderGroceries: { ...onPlan, body: {} },

    searchRecipes: { query: { q: 'rice' } },
    saveRecipe: { body: { ...dinner, planId: plan.id, favorite: true }, owned: true },
    setRecipeFavorite: { ...onRecipe, body: { favorite: true } },
    setRecipeNeverAgain: { ...onRecipe, body: { neverAgain: true } },
    splitRecipeText: { body: { text: 'Rice\n\n2 cups white rice\n\nSimmer until soft.' } },
    previewRecipe: { body: OWN_RECIPE },
    createOwnRecipe: { body: OWN_RECIPE },
    updateOwnRecipe: { ...onRecipe, body: { ...OWN_RECIPE, revision: recipe.draft?.revision } },
    deleteOwnRecipe: onRecipe,
    listFavoritePlanCards: { query: {} },
    listFavoritePlans: { query: {} },
    addFavoritePlan: { body: { mealPlanId: plan.id }, owned: true },
    removeFavoritePlan: onPlan,
    checkFavoritePlan: onPlan,
  };
}

/** Sound input for a route, about this household's things, from a caller with this password. */
export function sampleOf(name: RouteName, home: Household, password = home.password): Sample {
  const route: Route = routes[name];
  const sample = samplesFor(home, password)[name];
  if (!sample && (route.params ?? route.query ?? route.body)) {
    throw new Error(`Add a sample of ${name}, so that the tests of every route can call it.`);
  }
  return sample ?? {};
}

const asText = (value: unknown) =>
  (typeof value === 'string' ? value : JSON.stringify(value ?? null)).toWellFormed();

/** Calls a route. A stream that opens is closed at once. */
export async function callRoute(
  api: ApiClient,
  name: RouteName,
  { params, query = {}, body }: Sample,
  headers: Record<string, string> = {},
) {
  const route: Route = routes[name];
  const path = route.path.replace(/:(\w+)/g, (_match, key: string) =>
    encodeURIComponent(asText(params?.[key])),
  );
  const search = new URLSearchParams(
    Object.entries(query).map(([key, value]): [string, string] => [key, asText(value)]),
  );
  const response = await api.fetch(`${path}?${search.toString()}`, {
    method: route.method.toUpperCase(),
    body: JSON.stringify(body),
    headers,
  });
  const isStream = response.ok && route.replyType === 'text/event-stream';
  if (isStream) await response.body?.cancel();
  return { status: response.status, text: isStream ? '' : await response.text() };
}
