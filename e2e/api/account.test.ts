import {
  ApiClient,
  eventually,
  newUser,
  readMail,
  sharedStack,
  signInAdmin,
  waitForLink,
} from '@larder/tools/testing';
import { TOTP } from 'otpauth';

const stack = await sharedStack();
const visitor = () => new ApiClient(stack.url);
const isSignedIn = async (api: ApiClient) => (await api.get('/api/user')).body !== null;
const NEW_PASSWORD = 'quince and barley supper';

async function secondDevice({ username, password }) {
  const api = visitor();
  await api.post('/api/login', { username, password });
  return api;
}

describe('the password', () => {
  test('changes only with the old one, and signs out the other devices', async () => {
    const user = await newUser(stack);
    const other = await secondDevice(user);
    const change = (password: string) =>
      user.api.post('/api/account/password', { password, newPassword: NEW_PASSWORD });
    expect((await change('a wrong guess')).status).toBe(400);
    expect(await isSignedIn(other)).toBe(true);
    expect((await change(user.password)).status).toBe(200);
    expect([await isSignedIn(user.api), await isSignedIn(other)]).toEqual([true, false]);
    expect(await isSignedIn(await secondDevice(user))).toBe(false);
    expect(await isSignedIn(await secondDevice({ ...user, password: NEW_PASSWORD }))).toBe(true);
  });

  test('is reset by a mailed link that works once, and ends every session', async () => {
    const user = await newUser(stack);
    await visitor().post('/api/password-reset', { email: user.email.toUpperCase() });
    const { token } = await waitForLink(stack, user.email, '/reset-password');
    const reset = async (password: string) =>
      (await visitor().post<any>('/api/password-reset/confirm', { token, password })).body;
    expect(await reset('password123')).toMatchObject({ code: 'weak_password' });
    expect(await reset(NEW_PASSWORD)).toEqual({ ok: true });
    expect(await reset('yet another new one')).toMatchObject({ code: 'dead_link' });
    expect(await isSignedIn(user.api)).toBe(false);
    expect(await isSignedIn(await secondDevice({ ...user, password: NEW_PASSWORD }))).toBe(true);
  });

  test('asking for a reset does not tell whether an address has an account', async () => {
    const reply = await visitor().post('/api/password-reset', { email: 'nobody@example.com' });
    expect([reply.status, reply.body]).toEqual([200, { ok: true }]);
  });
});

test('a new address takes over once its link is opened, and the old one is told', async () => {
  const { api, email, password } = await newUser(stack);
  const next = `new.${email}`;
  await api.post('/api/account/email', { email: next, password });
  const { token } = await waitForLink(stack, next, '/verify-email');
  expect((await api.get<any>('/api/user')).body.email).toBe(email);
  await visitor().post('/api/verify-email', { token });
  expect((await api.get<any>('/api/user')).body.email).toBe(next);
  await eventually(async () =>
    expect((await readMail(stack, email)).map(({ subject }) => subject)).toContainEqual(
      expect.stringMatching(/email address was changed/),
    ),
  );
});

test('two-step sign-in asks for a code, and each code works once', async () => {
  const { api, username, password } = await newUser(stack);
  const totp = new TOTP({
    secret: (await api.post<any>('/api/account/totp', { password })).body.secret,
  });
  const logIn = async (code?: string) =>
    (await visitor().post<any>('/api/login', { username, password, code })).body;
  const first = totp.generate();
  const [recoveryCode, spare] = (await api.post<any>('/api/account/totp/enable', { code: first }))
    .body.recoveryCodes;

  expect(await logIn()).toMatchObject({ code: 'code_required' });
  expect(await logIn(first)).toMatchObject({ code: 'wrong_code' });
  const next = totp.generate({ timestamp: Date.now() + 30_000 });
  expect(await logIn(`${next.slice(0, 3)} ${next.slice(3)}`)).toMatchObject({ username });
  expect(await logIn(recoveryCode.toLowerCase())).toMatchObject({ username });
  expect(await logIn(recoveryCode)).toMatchObject({ code: 'wrong_code' });

  await api.post('/api/account/totp/disable', { password, code: spare });
  expect(await logIn()).toMatchObject({ username });
});

test("other devices can be signed out, and nobody else's", async () => {
  const [user, stranger] = await Promise.all([newUser(stack), newUser(stack)]);
  const other = await secondDevice(user);
  const { devices } = (await user.api.get<any>('/api/account/security')).body;
  expect(devices.map(({ current }) => current)).toEqual([true, false]);
  expect((await stranger.api.delete(`/api/account/devices/${devices[1].id}`)).status).toBe(404);
  await user.api.delete('/api/account/devices');
  expect([await isSignedIn(user.api), await isSignedIn(other)]).toEqual([true, false]);
});

test('the newsletter has a double opt-in, and a link to leave', async () => {
  const admin = await signInAdmin(stack);
  const email = `${crypto.randomUUID()}@example.com`;
  const isReader = async () => (await admin.get('/api/admin/newsletter')).text.includes(email);
  await visitor().post('/api/newsletter', { email });
  const confirm = await waitForLink(stack, email, '/newsletter/confirm');
  expect(await isReader()).toBe(false);
  await visitor().post('/api/newsletter/confirm', { token: confirm.token });
  expect(await isReader()).toBe(true);
  const leave = await waitForLink(stack, email, '/newsletter/unsubscribe');
  await visitor().post('/api/newsletter/unsubscribe', { token: leave.token });
  expect(await isReader()).toBe(false);
});

test('a contact message reaches the operator alone, as text', async () => {
  const message = `<b>{{7*7}}</b> Phở ${crypto.randomUUID()}`;
  const name = 'A cook\r\nBcc: stranger@example.com';
  await visitor().post('/api/contact', { name, email: 'cook@example.com', message });
  await eventually(async () => {
    const letters = await readMail(stack, 'larder@localhost');
    expect(letters.some(({ text }) => text.includes(message))).toBe(true);
  });
  expect(await readMail(stack, 'stranger@example.com')).toEqual([]);
});
