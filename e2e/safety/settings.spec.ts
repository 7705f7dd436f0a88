import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/test';
import { accessibilityFaults, openWindow } from '../window/support';

async function openSection(page) {
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('button', { name: 'Data and backups' }).click();
  return page.getByRole('switch', { name: 'Keep the key in the keychain' });
}

test('the settings back up, export and restore, and the window shows what was restored', async ({
  docket,
}) => {
  const { page, electron, row, notices, button } = await openWindow(docket);
  const agent = await docket.agent();
  const [before] = await agent.add({ list: 'R', text: 'Drop the table?' });
  const keychain = await openSection(page);
  const dialog = page.getByRole('dialog');
  /** The system's own file dialog is out of a test's reach. */
  async function pick(name: string, file: string) {
    await electron.evaluate(
      ({ dialog }, filePath) => {
        dialog.showSaveDialog = async () => ({ filePath });
        dialog.showOpenDialog = async () => ({ filePaths: [filePath] });
      },
      join(docket.folder, file),
    );
    await page.getByRole('button', { name }).click();
  }

  await keychain.click();
  await expect(notices).toContainText('this system has no keychain that would protect it');
  await expect(keychain).not.toBeChecked();

  await pick('Back up…', 'docket.backup');
  await expect(dialog.getByLabel('Password')).toBeFocused();
  await dialog.getByLabel('Password').fill('correct horse');
  await dialog.getByLabel('The same again').fill('correct hose');
  await page.keyboard.press('Enter');
  await expect(dialog.getByRole('alert')).toHaveText('The two passwords differ.');
  expect(await accessibilityFaults(page)).toEqual([]);
  await dialog.getByLabel('The same again').fill('correct horse');
  await page.keyboard.press('Enter');
  await expect(notices).toContainText('Backed up to');

  const [after] = await agent.add({ list: 'Q', text: 'Added afterwards?' });
  await pick('Export Markdown…', 'docket.md');
  await expect(notices).toContainText('Exported to');
  expect(readFileSync(join(docket.folder, 'docket.md'), 'utf8')).toContain('> Added afterwards?');

  await docket.api('send', 'changeSettings', { patch: { theme: 'dark' } });
  await pick('Restore…', 'docket.backup');
  await dialog.getByLabel('Password').fill('wrong horse');
  await dialog.getByRole('button', { name: 'Restore' }).click();
  await expect(dialog.getByRole('alert')).toContainText('wrong password');
  await dialog.getByLabel('Password').fill('correct horse');
  await dialog.getByRole('button', { name: 'Restore' }).click();
  await expect(notices).toContainText('The backup is restored.');
  await expect(page.getByLabel('Theme')).toHaveValue('system');

  await page.getByRole('button', { name: 'Back', exact: true }).click();
  await expect(row('V3')).toContainText('What it replaced is kept in');
  await expect(row(after)).toHaveCount(0);
  await button(before, 'Approve').click();
  expect(await agent.wait({ labels: [before] })).toContain(`${before} approved`);
});

test("the key moves into GNOME's real keyring, which alone can then open the data", async ({ docket }) => {
  test.skip(process.platform !== 'linux', "It must not touch the machine's own keychain.");
  function start(file: string, args: string[], env = {}) {
    const child = spawn(file, args, { env: { ...docket.env, XDG_RUNTIME_DIR: docket.folder, ...env } });
    docket.onCleanup(() => child.kill());
    return child;
  }
  const [address] = await once(
    start('dbus-daemon', ['--session', '--nofork', '--print-address']).stdout,
    'data',
  );
  const env = { DBUS_SESSION_BUS_ADDRESS: String(address).trim() };
  start('gnome-keyring-daemon', ['--foreground', '--unlock', '--components=secrets'], env).stdin.end('login');
  const wait = ['wait', '--session', '--timeout', '30', 'org.freedesktop.secrets'];
  expect(await once(start('gdbus', wait, env), 'exit')).toEqual([0, null]);
  const launch = () => docket.desktop({ env: { ...env, XDG_CURRENT_DESKTOP: 'GNOME' } });
  const keyFile = () => readFileSync(join(docket.home, 'key'), 'utf8');

  const first = await openSection((await launch()).page);
  const plain = keyFile();
  const [label] = await (await docket.httpAgent()).add({ list: 'Q', text: 'Which queue?' });
  await first.click();
  await expect(first).toBeChecked();
  expect(keyFile()).toMatch(/^keychain:/);
  await docket.cli(['quit']);
  expect((await docket.cli(['serve'])).stderr).toContain('only the desktop app can reach');

  const { page, row } = await launch();
  await expect(row(label)).toContainText('Which queue?');
  await (await openSection(page)).click();
  await expect.poll(keyFile).toBe(plain);
});
