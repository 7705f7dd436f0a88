import { join } from 'node:path';
import { kill, Scratch } from '../support/scratch';
import { expect, test } from '../support/test';
import { invitationIn, said } from './commands';

test("a desktop paired as a person shows the server's docket, and its own again when it leaves", async ({
  docket,
}) => {
  const server = new Scratch();
  docket.onCleanup(() => server.dispose());
  const [{ pid }, { page, row }] = await Promise.all([server.serve(), docket.desktop()]);
  const [there, here] = await Promise.all([server.httpAgent(), docket.agent({ session: 'here' })]);
  await here.add({ list: 'R', text: 'Asked before pairing' });
  const [label] = await there.add({ list: 'R', text: 'Asked on the server' });
  const shown = (text: string) => page.locator('[data-label]', { hasText: text });
  const inDevices = async (act: () => Promise<unknown>) => {
    await page.getByRole('button', { name: 'Settings' }).click();
    await page.getByRole('button', { name: 'Devices', exact: true }).click();
    await act();
    await page.getByRole('button', { name: 'Back', exact: true }).click();
  };
  await expect(shown('Asked before pairing')).toBeVisible();

  await said(server, ['pair', 'listen', '--address', '127.0.0.1', '--port', '0']);
  const { url, code } = invitationIn(await said(server, ['pair', 'invite', '--role', 'person']));
  // The port that it found is kept for its next start.
  await said(server, ['pair', 'listen', '--port', new URL(url).port]);

  await test.step('pair in the settings', () =>
    inDevices(async () => {
      await page.getByLabel('Its address').fill(url);
      await page.getByLabel('One-time code').fill('A'.repeat(16));
      await page.keyboard.press('Enter');
      await expect(page.getByRole('alert')).toContainText('does not know that code');
      await page.getByLabel('One-time code').fill(code);
      await page.keyboard.press('Enter');
      await expect(page.getByText(`This window shows the docket at ${url}`)).toBeVisible();
      await page.getByRole('button', { name: 'For agents only' }).click();
      const third = new Scratch();
      docket.onCleanup(() => third.dispose());
      const invitation = invitationIn(await page.locator('.invitation code').innerText());
      await said(third, ['pair', invitation.url, ...invitation.code.split('-'), '--name', 'third']);
      await expect(page.getByRole('listitem').filter({ hasText: 'third' })).toContainText('Agents only');
    }));

  await test.step("answer the server's agent, and this machine's", async () => {
    await expect(shown('Asked on the server')).toBeVisible();
    await expect(shown('Asked before pairing')).toHaveCount(0);
    const waiting = there.wait();
    await row(label).getByRole('button', { name: 'Approve' }).click();
    expect(await waiting).toMatch(new RegExp(`^${label} approved.*window`, 'im'));
    const [moved] = await here.add({ list: 'R', text: 'Asked after pairing' });
    await expect(shown('Asked after pairing')).toBeVisible();
    await docket.answer(`${moved} no`);
    expect(await here.wait({ labels: [moved] })).toMatch(/declined/i);
  });

  await test.step('the theme stays with this machine, and nothing is backed up from the docket it hides', async () => {
    const input = { file: join(docket.folder, 'backup'), password: 'long enough to pass' };
    expect(await page.evaluate((given) => window.docket.call('send', 'backup', given), input)).toMatchObject({
      message: 'That works only on the machine that Docket runs on.',
    });
    expect(await said(docket, ['dashboard', '--no-open'])).toBe(`${url}/#join`);
    await docket.api('send', 'changeSettings', { patch: { theme: 'dark' } });
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  });

  await test.step("this machine's own notices still show", async () => {
    await docket.api('send', 'announceRelease', { version: '99.0.0', notes: 'Faster', selfUpdating: true });
    const notice = page.locator('.banner', { hasText: 'On this machine' });
    await expect(notice).toContainText('99.0.0');
    await notice.getByRole('button', { name: 'Dismiss' }).click();
    await expect(notice).toHaveCount(0);
  });

  await test.step('say why the server is away, and follow it back', async () => {
    await kill(pid);
    await expect(page.getByText(`Docket at ${url} cannot be reached`)).toBeVisible();
    await server.serve();
    await here.add({ list: 'R', text: 'Asked after the restart' });
    await expect(shown('Asked after the restart')).toBeVisible();
    await expect(page.getByText('cannot be reached')).toHaveCount(0);
  });

  await test.step('leave from the command line', async () => {
    await said(docket, ['pair', 'leave']);
    await expect(shown('Asked after the restart')).toHaveCount(0);
    expect(await here.read()).toContain('Asked before pairing');
    await expect(shown('Asked before pairing')).toBeVisible();
    expect((await server.api('query', 'access')).devices).toMatchObject([{ name: 'third' }]);
  });
});
