import { readFile } from 'node:fs/promises';
import {
  accessibilityViolations,
  browserForFile,
  newSubscriber,
  newUser,
  sharedStack,
  waitForLink,
} from '@larder/tools/testing';
import { TOTP } from 'otpauth';
import type { Page } from 'playwright-core';
import { press, see } from './support/dashboard.ts';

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
  const { username, password } = await newUser(stack);
  const page = await open(stack, { path: '/account', allowErrors: [/status of 401/] });
  await press(page, 'Login');
  await see(page, 'Please fill in all fields');
  await logIn(page, username, 'a wrong guess');
  await see(page, 'Login failed');
  await logIn(page, username, password);
  await see(page, 'Member since');
  expect(new URL(page.url()).pathname).toBe('/account');
  await press(page, 'Sign Out');
  await page.waitForURL('/login');
});

test('the register form names what is wrong', async () => {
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
  expect(await page.locator('[name=username]').getAttribute('aria-invalid')).toBe('true');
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
  expect(await page.getByRole('heading', { level: 1 }).innerText()).toMatch(/Welcome back/);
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
  await press(page, 'I Have Saved Them');
  await press(page, 'Sign Out');
  await logIn(page, user.username, user.password);
  await fill(page, { code });
  await press(page, 'Login');
  await see(page, 'On, with 9 recovery codes left.');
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
