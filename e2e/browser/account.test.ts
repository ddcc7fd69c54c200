import { readFile } from 'node:fs/promises';
import {
  accessibilityViolations,
  ApiClient,
  browserForFile,
  newSubscriber,
  newUser,
  sharedStack,
  waitForLink,
} from '@larder/tools/testing';
import { TOTP } from 'otpauth';
import type { Page } from 'playwright-core';
import { press, see, seeToast } from './support/dashboard.ts';

const stack = await sharedStack();
const { open } = browserForFile();

async function fill(page: Page, values: Record<string, string>) {
  for (const [name, value] of Object.entries(values))
    await page.locator(`[name=${name}]`).fill(value);
}

async function logIn(page: Page, username: string, password: string) {
  await fill(page, { username, password });
  await press(page, 'Login');
}

test('the login form names what is wrong, then leads back to the page that was asked for', async () => {
  const { username, email, password, api } = await newUser(stack);
  const joined = new Date((await api.get('/api/user')).body.createdAt);
  const page = await open(stack, {
    path: '/account',
    allowErrors: [/status of 401/, /ERR_FAILED/],
  });
  await press(page, 'Login');
  await see(page, 'Please fill in all fields');
  await logIn(page, username, 'a wrong guess');
  await seeToast(page, 'Login failed', 'Incorrect username or password.');
  await logIn(page, username, password);
  await see(page, `Member since ${joined.toLocaleDateString('en-US', { dateStyle: 'long' })}`);
  expect(new URL(page.url()).pathname).toBe('/account');
  await see(page, email);
  await page.getByRole('main').getByText('CO', { exact: true }).waitFor();
  await page.route('**/api/logout', (route) => route.abort(), { times: 1 });
  await press(page, 'Sign Out');
  await see(page, 'Logout failed');
  await press(page, 'Sign Out');
  await page.waitForURL('/login');
});

test('a login that came from pricing goes on to the plan, for 30 days only if asked', async () => {
  const { username, password } = await newUser(stack);
  const page = await open(stack, { path: '/login?redirect=pricing' });
  const cookieEnd = async () => (await page.context().cookies())[0].expires;
  await see(page, 'Sign in or register to choose your plan.');
  await logIn(page, username, password);
  await page.waitForURL('/pricing');
  expect(await cookieEnd()).toBe(-1);

  await page.context().clearCookies();
  await page.goto('/login?redirect=pricing&plan=annual');
  await see(page, 'Sign in or register to continue with the annual plan.');
  await page.getByLabel('Remember me').check();
  await logIn(page, username, password);
  await see(page, 'Then $69.99 a year');
  expect(((await cookieEnd()) - Date.now() / 1000) / 86_400).toBeCloseTo(30, 0);
});

test('the register form names what is wrong, then leads to the checkout of the chosen plan', async () => {
  const { username, password } = await newUser(stack);
  const page = await open(stack, { path: '/register', allowErrors: [/status of 409/] });
  await press(page, 'Register');
  await see(page, 'Please fill in all fields');
  await fill(page, {
    username,
    email: `other.${username}@example.com`,
    password,
    confirmPassword: 'another',
  });
  await press(page, 'Register');
  await see(page, 'Passwords do not match');
  await fill(page, { confirmPassword: password });
  await press(page, 'Register');
  await see(page, 'You must accept the terms and conditions');
  await page.getByRole('checkbox').check();
  await press(page, 'Register');
  await see(page, 'Registration failed');
  await page.locator('[name=username][aria-invalid=true]').waitFor();

  await fill(page, { username: `other_${username}` });
  await page.getByRole('radio', { name: 'Annual' }).check();
  await press(page, 'Register');
  await see(page, 'Test checkout');
  await see(page, 'Then $69.99 a year');
});

test('a forgotten password is reset by mail', async () => {
  const { username, email } = await newSubscriber(stack);
  const password = 'quince and barley supper';
  const page = await open(stack, { path: '/login' });
  await page.getByRole('link', { name: 'Forgot password?' }).click();
  await fill(page, { email });
  await press(page, 'Send Reset Link');
  await see(page, 'Check your email');
  await page.goto((await waitForLink(stack, email, '/reset-password')).url);
  await fill(page, { password, confirmPassword: password });
  await press(page, 'Change Password');
  await page.getByRole('link', { name: 'Go to Login' }).click();
  await logIn(page, username, password);
  await page.waitForURL('/dashboard');
  await see(page, new RegExp(`Welcome back,? ${username}`));
});

test('two-step sign-in is set up on the account page, and asked for at login', async () => {
  const user = await newUser(stack);
  const page = await open(stack, { user, path: '/account', allowErrors: [/status of 401/] });
  await press(page, 'Set Up Two-Step Sign-In');
  await fill(page, { password: user.password });
  await press(page, 'Continue');
  const secret = (await page.locator('code').innerText()).replaceAll(' ', '');
  expect(await accessibilityViolations(page)).toEqual([]);
  await fill(page, { code: new TOTP({ secret }).generate() });
  await press(page, 'Turn On');
  const code = await page.getByRole('dialog').getByRole('listitem').first().innerText();
  expect(await accessibilityViolations(page)).toEqual([]);
  await press(page, 'I Have Saved Them');
  await press(page, 'Sign Out');
  await logIn(page, user.username, user.password);
  await fill(page, { code });
  await press(page, 'Login');
  await see(page, 'On, with 9 recovery codes left.');
});

test('a new password signs the other devices out, and a new address waits for its link', async () => {
  const user = await newUser(stack);
  await new ApiClient(stack.url).post('/api/login', user);
  const page = await open(stack, { user, path: '/account' });
  await see(page, 'You are signed in on 2 devices.');
  const newPassword = 'quince and barley supper';
  await press(page, 'Change Password');
  await fill(page, { password: user.password, newPassword, confirmPassword: 'another' });
  await press(page, 'Save');
  await see(page, 'Passwords do not match');
  await fill(page, { confirmPassword: newPassword });
  await press(page, 'Save');
  await see(page, 'You are signed in on 1 device.');

  const email = `new.${user.email}`;
  await press(page, 'Edit Profile');
  await page.getByRole('dialog').getByLabel('Email').fill(email);
  await fill(page, { password: newPassword });
  await press(page, 'Save');
  await see(page, `Open the link that we sent to ${email} to switch to it.`);
  await page.goto((await waitForLink(stack, email, '/verify-email')).url);
  await press(page, 'Confirm Email');
  await see(page, 'Email confirmed');
  await page.goto('/account');
  await see(page, `${email} is confirmed.`);
});

test('an unpaid user edits their profile, downloads their data and deletes the account', async () => {
  const user = await newUser(stack);
  const page = await open(stack, { user, path: '/account' });
  await press(page, 'Edit Profile');
  await fill(page, { username: `${user.username}_2` });
  await press(page, 'Save');
  await see(page, 'Profile saved');
  await press(page, 'Turn Off All Links');
  await see(page, 'You have no shared lists');

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    press(page, 'Download My Data'),
  ]);
  const { data } = JSON.parse(await readFile(await download.path(), 'utf8'));
  expect(data.identity.users).toMatchObject([{ username: `${user.username}_2` }]);

  await press(page, 'Delete Account');
  await fill(page, { password: user.password });
  await press(page, 'Delete for Good');
  await page.waitForURL('/login');
  expect((await user.api.get('/api/user')).body).toBeNull();
});
