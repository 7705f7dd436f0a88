import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { desktopOf, eventually } from '../desktop/x11';
import { isRunning, type Scratch } from '../support/scratch';
import { expect } from '../support/test';
import { agentOn, connectHost, openApp, openSettings, removeNode, run } from './support/installed';
import { appImageOf, asNewer, copyOf, NEWER, type PackagedApp, test, VERSION } from './support/packaged';

test.skip(process.platform !== 'linux', 'The feed here serves an AppImage.');

function installAppImage(docket: Scratch, app: PackagedApp) {
  const path = join(docket.userHome, `Docket-${VERSION}.AppImage`);
  writeFileSync(path, appImageOf(app), { mode: 0o755 });
  return path;
}

const notices = async (docket: Scratch) => (await docket.list('--all')).filter(({ list }) => list === 'V');

test('a newer version is announced, downloaded and restarted into, and a waiting agent rides through', async ({
  docket,
  packaged,
  feed,
}) => {
  const { tray, notifications } = desktopOf(docket);
  const notified = await notifications.record();
  removeNode(docket);
  const appImage = installAppImage(docket, packaged);
  feed.publish(NEWER, { file: appImageOf(asNewer(copyOf(packaged, join(docket.folder, 'next-mount')))) });
  const { page, pid } = await openApp(docket, appImage);

  await expect(page.locator('[data-label^="V"]')).toContainText(`Docket ${NEWER} is available`);
  await expect(page.locator('[data-label^="V"]')).toContainText('Rows load faster.');
  await expect.poll(notified).toEqual([expect.stringContaining(`Docket ${NEWER} is available.`)]);
  expect(feed.requests).toMatchObject([
    { path: '/docket/latest-linux.yml', headers: { 'x-user-staging-id': 'none' } },
  ]);

  const launcher = join(docket.home, 'bin', 'docket');
  const server = await connectHost(docket, launcher);
  const agent = await agentOn(docket, server);
  const [label] = await agent.add({ list: 'R', text: 'Drop the old table?' });

  const settings = await openSettings(page);
  const finishDownload = feed.hold();
  await tray.choose(`Download Docket ${NEWER}`);
  await expect(settings.getByRole('progressbar')).toHaveAttribute('value', '50');
  await eventually(tray.labels).toContain(`Downloading Docket ${NEWER}: 50%`);
  finishDownload();
  const restart = settings.getByRole('button', { name: `Restart into Docket ${NEWER}` });
  await expect(restart).toBeVisible();
  expect(existsSync(appImage)).toBe(true);

  const waiting = agent.wait({ labels: [label] });
  await expect
    .poll(async () => (await docket.list()).find((item) => item.label === label).blocked)
    .toBe(true);
  await restart.click();
  await expect.poll(() => docket.runtime()?.version).toBe(NEWER);
  await expect.poll(() => isRunning(pid)).toBe(false);
  await docket.answer(`${label} yes`);
  expect(await waiting).toMatch(new RegExp(`^${label}\\b.*approved`, 'im'));

  expect(existsSync(appImage)).toBe(false);
  expect((await run(docket, server.command, ['--version'])).stdout).toBe(NEWER);
  expect(await notices(docket)).toEqual([]);
});

test('a download that does not match its checksum is refused', async ({ docket, packaged, feed }) => {
  const appImage = installAppImage(docket, packaged);
  feed.publish(NEWER, { file: Buffer.from('tampered with'), checksumOf: Buffer.from('as published') });
  const settings = await openSettings((await openApp(docket, appImage)).page);
  await settings.getByRole('button', { name: `Download Docket ${NEWER}` }).click();
  await expect(settings.getByRole('status')).toContainText('did not match its checksum');
  await expect(settings.getByRole('button', { name: /Restart/ })).toHaveCount(0);
  expect(readFileSync(appImage).equals(appImageOf(packaged))).toBe(true);
  expect(readdirSync(join(docket.userHome, '.cache', 'docket-updater', 'pending'))).toEqual([]);
});

test('an unreachable feed and the same version are both quiet', async ({ docket, packaged, feed }) => {
  const notified = await desktopOf(docket).notifications.record();
  const settings = await openSettings((await openApp(docket, packaged.executable)).page);
  await expect(settings.getByRole('status')).toContainText('could not check');
  feed.publish(VERSION);
  await settings.getByRole('button', { name: 'Check for updates' }).click();
  await expect(settings.getByRole('status')).toHaveText('Docket is up to date.');
  expect(await notices(docket)).toEqual([]);
  expect(notified()).toEqual([]);
});

test('switched off, no request arrives; switched on, a build that cannot update itself links to the download', async ({
  docket,
  packaged,
  feed,
}) => {
  writeFileSync(join(docket.home, 'config.json'), '{ "updateCheck": false }');
  feed.publish(NEWER);
  const { page } = await openApp(docket, packaged.executable);
  const settings = await openSettings(page);
  await page.evaluate(() => window.docket.request('installation', { action: 'check' }));
  await expect(settings.getByRole('status')).toContainText('switched off');
  expect(feed.requests).toEqual([]);

  await docket.api('send', 'changeSettings', { patch: { updateCheck: true } });
  await expect(settings.getByRole('button', { name: `Get Docket ${NEWER}…` })).toBeVisible();
  await expect
    .poll(() => docket.list('--all'))
    .toContainEqual(
      expect.objectContaining({
        list: 'V',
        text: expect.stringContaining('cannot update itself'),
        open: feed.url,
      }),
    );
});

test('a build without a feed says that updates are not set up', async ({ docket }) => {
  const settings = await openSettings((await docket.desktop()).page);
  await expect(settings.getByRole('status')).toHaveText('Updates are not set up in this build.');
});
