import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { kill } from '../support/scratch';
import { expect, test } from '../support/test';
import { dashboardLink, launchBrowser, WIDE } from './browser';

test('a link signs one browser in, through a restart, until it is revoked', async ({ docket }) => {
  const serve = docket.cli(['serve']);
  let printed = '';
  serve.stdout.on('data', (text) => (printed += text));
  await expect.poll(() => printed).toContain('#code=');
  const [link] = /http\S+#code=\S+/.exec(printed);
  const { origin } = new URL(link);
  const agent = await docket.agent({ session: 'one' });
  const [label] = await agent.add({ list: 'R', text: 'Drop the legacy table?' });
  const browser = await launchBrowser(docket);
  const [page, other] = [await browser.newPage(WIDE), await browser.newPage(WIDE)];
  await page.clock.install();
  const question = page.getByText('Drop the legacy table?');

  await test.step('a bare visit explains, and shows nothing', async () => {
    await page.goto(origin);
    await expect(page.getByText('docket dashboard')).toBeVisible();
    await expect(page.locator('body')).not.toContainText(/legacy|storefront/);
    for (const path of ['events', 'query/tasks', 'query/ownRole'])
      expect((await page.request.post(`${origin}/api/${path}`, { data: {} })).status()).toBe(401);
  });

  await test.step('the code works once, and leaves no trace in the address, a cookie or the home', async () => {
    await page.goto(link);
    await expect(question).toBeVisible();
    expect(page.url()).not.toContain('code');
    expect(await page.context().cookies()).toEqual([]);
    const token = await page.evaluate(() => localStorage.getItem('docket.token'));
    expect(readFileSync(join(docket.home, 'browsers.json'), 'utf8')).not.toContain(token);
    await other.goto(link);
    await expect(other.getByRole('alert')).toContainText('has been used');
  });

  await test.step('a viewer sees, and has no buttons', async () => {
    await other.goto(await dashboardLink(docket, '--view-only'));
    await expect(other.locator(`[data-label="${label}"]`)).toBeVisible();
    await expect(page.getByRole('button', { name: 'Approve', exact: true })).toBeVisible();
    await expect(other.getByRole('button', { name: 'Approve', exact: true })).toHaveCount(0);
  });

  await test.step('the page catches up after the app is killed, though any port would do', async () => {
    await agent.close();
    await kill(serve.pid);
    await expect(page.getByText("can't be reached")).toBeVisible();
    await docket.serve();
    await (await docket.agent({ session: 'one' })).add({ list: 'Q', text: 'Still there?' });
    await expect(page.getByText('Still there?')).toBeVisible();
    await expect(page.getByText("can't be reached")).toBeHidden();
  });

  await test.step('and after a sleep, which ends no stream and only leaves it silent', async () => {
    const { pid } = docket.runtime();
    process.kill(pid, 'SIGSTOP');
    try {
      await page.clock.fastForward('01:00');
      await expect(page.getByText("can't be reached")).toBeVisible();
    } finally {
      process.kill(pid, 'SIGCONT');
    }
    await docket.api('send', 'addTask', { title: 'Added in the night' });
    await expect(page.getByRole('link', { name: 'Tasks 1 open task' })).toBeVisible();
    await expect(page.getByText("can't be reached")).toBeHidden();
  });

  await test.step('revoking clears that page at once, and no other', async () => {
    const [, id] = /^(\w+) .* person/m.exec((await docket.cli(['dashboard', '--list'])).stdout);
    await docket.cli(['dashboard', '--revoke', id]);
    await expect(page.getByRole('heading', { name: 'Sign in to Docket' })).toBeVisible();
    await expect(question).toHaveCount(0);
    await other.reload();
    await expect(other.getByText('Still there?')).toBeVisible();
  });
});
