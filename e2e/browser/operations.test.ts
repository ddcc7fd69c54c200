import {
  accessibilityViolations,
  browserForFile,
  screenshot,
  sharedStack,
  signInAdmin,
} from '@larder/tools/testing';

const stack = await sharedStack();
const browser = browserForFile();

test('the API viewer makes a call under the content security policy', async () => {
  const page = await browser.open(stack, { path: '/api/docs' });
  const policy = (await page.request.get('/api/docs')).headers()['content-security-policy'];
  expect(policy).toContain("script-src 'self';");
  expect(policy).not.toContain('unsafe');

  const call = page.locator('#operations-site-site');
  await call.getByText('/api/site').click();
  await call.getByRole('button', { name: 'Try it out' }).click();
  await call.getByRole('button', { name: 'Execute' }).click();
  await call.locator('.live-responses-table').getByText('testPayments').waitFor();
  await screenshot(page, 'api-docs');
});

test('an admin sees a job that keeps failing', async () => {
  await stack.sql(
    `insert into identity.outbox (job_id, queue, data, failures, created_at, check_at)
     values ('stuck-job', 'stuck', '{}', 3, now() - interval '5 hours', 'infinity')
     on conflict do nothing`,
  );
  const user = { api: await signInAdmin(stack) };
  const page = await browser.open(stack, { user, path: '/admin/tools', width: 375 });
  const queues = page.getByRole('list', { name: 'Queues' });
  const row = queues.getByRole('listitem').filter({ hasText: 'stuck' });
  expect(await row.innerText()).toMatch(/1 job, oldest 5 hours\s+1 retrying/);
  expect(await accessibilityViolations(page)).toEqual([]);
  await screenshot(page, 'queues');

  await stack.sql(`delete from identity.outbox where queue = 'stuck'`);
  await row.waitFor({ state: 'detached' });
});
