import { ApiClient, newUser, sharedStack, signInAdmin } from '@larder/tools/testing';

const stack = await sharedStack();
const visitor = () => new ApiClient(stack.url);
const logIn = (body: object, api = visitor()) => api.post<any>('/api/login', body);
const whoIs = async (api: ApiClient) => (await api.get<any>('/api/user')).body;

function details() {
  const username = `cook_${crypto.randomUUID().slice(0, 8)}`;
  return { username, email: `${username}@example.com`, password: crypto.randomUUID() };
}

describe('registering', () => {
  test('signs in, and a submitted role, tier or status changes nothing', async () => {
    const api = visitor();
    const claims = { role: 'admin', subscriptionTier: 'admin', subscriptionStatus: 'active' };
    const reply = await api.post('/api/register', {
      ...details(),
      ...claims,
      subscriptionType: 'annual',
    });
    expect(reply.status).toBe(201);
    expect(reply.headers.get('set-cookie')).toMatch(/HttpOnly; SameSite=Lax/);
    const { username } = await whoIs(api);
    await api.patch('/api/account', { username, ...claims });
    expect(await whoIs(api)).toMatchObject({
      role: 'member',
      subscriptionStatus: 'pending',
      subscriptionTier: 'annual',
    });
    expect((await api.get('/api/meal-plans')).status).toBe(402);
  });

  test('stores an argon2id hash, and no session token', async () => {
    const { id, api } = await newUser(stack);
    const rows = await stack.sql(
      'select * from identity.users join identity.sessions using (user_id) where user_id = $1',
      [id],
    );
    expect(rows[0].password_hash).toMatch(/^\$argon2id\$/);
    expect(JSON.stringify(rows)).not.toContain([...api.cookies.values()][0]);
  });

  test.each(['username', 'email'])(
    'a %s is taken whatever its case, even in a race',
    async (field) => {
      const first = details();
      const twin = { ...details(), [field]: ` ${first[field].toUpperCase()} ` };
      const replies = await Promise.all(
        [first, twin].map((body) => visitor().post<any>('/api/register', body)),
      );
      expect(replies.map(({ status }) => status).sort()).toEqual([201, 409]);
      expect(replies.find(({ status }) => status === 409)!.body.fields).toHaveProperty(field);
    },
  );

  test.each([
    ['password', 'short'],
    ['password', 'Password123'],
    ['password', 'x'.repeat(257)],
    ['email', 'cook@example'],
    ['username', 'two words'],
    ['username', ''],
    ['subscriptionType', 'admin'],
  ])('refuses a bad %s by name (%#)', async (field, value) => {
    const { status, body } = await visitor().post<any>('/api/register', {
      ...details(),
      [field]: value,
    });
    expect([status, Object.keys(body.fields)]).toEqual([400, [field]]);
  });
});

describe('logging in', () => {
  test('takes the username or address in any case, with stray spaces', async () => {
    const { username, email, password } = await newUser(stack);
    for (const name of [`${username.toUpperCase()} `, email.toUpperCase()]) {
      expect((await logIn({ username: name, password })).body.username).toBe(username);
    }
  });

  test('a username alone never signs in', async () => {
    const { username } = await newUser(stack);
    const api = visitor();
    for (const password of [undefined, '', 'not the password', { $ne: '' }]) {
      const { status } = await logIn(
        { username, password, fromGuestCheckout: true, guest: true },
        api,
      );
      expect([400, 401]).toContain(status);
    }
    expect(await whoIs(api)).toBeNull();
  });

  test('an unknown user and a wrong password get the same answer', async () => {
    const { username } = await newUser(stack);
    const answers = await Promise.all(
      [username, 'nobody_here'].map(async (name) => {
        const { status, body } = await logIn({ username: name, password: 'not the password' });
        return [status, body.code, body.message];
      }),
    );
    expect(answers[0]).toEqual(answers[1]);
  });

  test('passwords that differ after byte 72 stay distinct', async () => {
    const account = { ...details(), password: `${'long phrase '.repeat(7)}one` };
    await visitor().post('/api/register', account);
    expect((await logIn(account)).status).toBe(200);
    expect(
      (await logIn({ ...account, password: account.password.replace('one', 'two') })).status,
    ).toBe(401);
  });

  test('rememberMe lasts 30 days, and otherwise the browser session', async () => {
    const { username, password } = await newUser(stack);
    const cookieOf = async (rememberMe: boolean) =>
      (await logIn({ username, password, rememberMe })).headers.get('set-cookie');
    expect(await cookieOf(true)).toContain(`Max-Age=${30 * 86_400}`);
    expect(await cookieOf(false)).not.toMatch(/Max-Age|Expires/);
  });

  test('guesses are throttled on every route together, whatever address is claimed', async () => {
    const { username, password, api } = await newUser(stack);
    for (let guess = 0; guess < 5; guess++) {
      const headers = { 'x-forwarded-for': `203.0.113.${guess}` };
      await visitor().post('/api/login', { username, password: 'a wrong guess' }, { headers });
      await api.post('/api/account/totp', { password: 'a wrong guess' }, { headers });
    }
    const { status, headers } = await logIn({ username, password });
    expect(status).toBe(429);
    expect(Number(headers.get('retry-after'))).toBeGreaterThan(0);
  });
});

describe('a session', () => {
  function copyOf(api: ApiClient) {
    const copy = visitor();
    for (const [name, value] of api.cookies) copy.cookies.set(name, value);
    return copy;
  }

  test('is dead at once after logging out', async () => {
    const { api } = await newUser(stack);
    const replay = copyOf(api);
    expect(await whoIs(replay)).not.toBeNull();
    await api.post('/api/logout');
    expect((await replay.get('/api/account/security')).status).toBe(401);
  });

  test('is replaced by logging in again', async () => {
    const { api, username, password } = await newUser(stack);
    const before = copyOf(api);
    await logIn({ username, password }, api);
    expect([await whoIs(before), (await whoIs(api)).username]).toEqual([null, username]);
  });

  test.each(["last_seen_at = now() - interval '25 hours'", 'expires_at = now()'])(
    'ends when %s',
    async (change) => {
      const { api, id } = await newUser(stack);
      await stack.sql(`update identity.sessions set ${change} where user_id = $1`, [id]);
      expect(await whoIs(api)).toBeNull();
    },
  );
});

test('the admin resets three test accounts, whose passwords are shown once', async () => {
  const admin = await signInAdmin(stack);
  expect((await whoIs(admin)).subscriptionTier).toBe('admin');
  const setUp = async () => (await admin.post<any>('/api/setup-test-accounts')).body.accounts;
  const [stale] = await setUp();
  const accounts = await setUp();
  expect(new Set(accounts.map(({ password }) => password)).size).toBe(3);
  const users = await Promise.all(accounts.map(async (account) => (await logIn(account)).body));
  expect(users.map((user) => `${user.subscriptionTier} ${user.subscriptionStatus}`)).toEqual([
    'annual active',
    'monthly active',
    'monthly trialing',
  ]);
  expect((await logIn(stale)).status).toBe(401);
  expect((await admin.get('/api/setup-test-accounts')).text).not.toContain('password');
});
