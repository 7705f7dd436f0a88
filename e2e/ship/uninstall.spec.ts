import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isRunning, type Scratch } from '../support/scratch';
import { expect } from '../support/test';
import { connectHost, hostSettings, openApp, openSettings, run } from './support/installed';
import { test } from './support/packaged';

test.skip(process.platform !== 'linux');

const OWN_SETTINGS = '{\n  // Mine\n  "theme": "dark"\n}\n';

function write(path: string, text: string) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

async function connectOverOwnSettings(docket: Scratch) {
  write(hostSettings(docket), OWN_SETTINGS);
  expect((await docket.cli(['connect', 'gemini'])).exitCode).toBe(0);
  expect(readFileSync(hostSettings(docket), 'utf8')).toContain('docket');
}

test('uninstall undoes the connections, the login item and the command, and keeps the data', async ({
  docket,
  packaged,
}) => {
  await connectOverOwnSettings(docket);
  write(join(docket.home, 'config.json'), '{ "startAtLogin": true }');
  const { page, pid } = await openApp(docket, packaged.executable);
  const [label] = await (await docket.agent()).add({ list: 'N', text: 'Rotate the key' });
  const autostart = join(docket.userHome, '.config', 'autostart');
  await expect.poll(() => existsSync(autostart) && readdirSync(autostart).length).toBe(1);

  const command = join(docket.userHome, '.local', 'bin', 'docket');
  const settings = await openSettings(page);
  await settings.getByRole('button', { name: 'Install the docket command' }).click();
  await expect(settings).toContainText(command);

  const { exitCode, stdout } = await run(docket, command, ['uninstall']);
  expect({ exitCode, stdout }).toEqual({
    exitCode: 0,
    stdout: expect.stringContaining('Disconnected Gemini CLI'),
  });
  await expect.poll(() => isRunning(pid)).toBe(false);
  expect(readFileSync(hostSettings(docket), 'utf8')).toBe(OWN_SETTINGS);
  expect([...readdirSync(autostart), ...readdirSync(dirname(command))]).toEqual([]);

  await docket.serve();
  expect(await docket.list()).toContainEqual(expect.objectContaining({ label }));
});

test('settings can uninstall and delete the data', async ({ docket, packaged }) => {
  await connectHost(docket, packaged.command);
  const { page, pid } = await openApp(docket, packaged.executable);
  await (await openSettings(page)).getByRole('button', { name: 'Uninstall…' }).click();
  await page.getByRole('switch', { name: /Also delete/ }).click();
  await page.getByRole('button', { name: 'Uninstall and delete data' }).click();
  await expect.poll(() => isRunning(pid) || existsSync(docket.home)).toBe(false);
  expect(existsSync(hostSettings(docket))).toBe(false);
});

test("a purge refuses a home that is also the person's own folder", async ({ docket }) => {
  for (const folder of [docket.userHome, docket.project]) {
    const env = { DOCKET_HOME: folder };
    await docket.cli(['connect', 'gemini'], { env });
    expect(await docket.cli(['uninstall', '--purge'], { env })).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining('was not deleted'),
    });
    expect(existsSync(join(docket.project, '.git'))).toBe(true);
  }
});

test("a purge stops at a worker's worktree, and leaves files that are not Docket's", async ({ docket }) => {
  await docket.serve();
  await (await docket.agent()).add({ list: 'N', text: 'Rotate the key' });
  write(join(docket.home, 'data-2025.backup'), 'mine');
  const worktree = join(docket.home, 'worktrees', 'fix-login');
  write(join(worktree, 'login.ts'), 'not committed');
  expect(await docket.cli(['uninstall', '--purge'])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining(dirname(worktree)),
  });
  expect(await docket.list()).toHaveLength(1);

  rmSync(worktree, { recursive: true });
  expect((await docket.cli(['uninstall', '--purge'])).stdout).toContain('data-2025.backup');
  expect(readdirSync(docket.home)).toEqual(['data-2025.backup']);
});

test('a broken config stops a purge only if Docket is in it', async ({ docket }) => {
  await connectOverOwnSettings(docket);
  const connected = readFileSync(hostSettings(docket), 'utf8');
  write(hostSettings(docket), connected.slice(0, -5));
  expect(await docket.cli(['uninstall', '--purge'])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining(hostSettings(docket)),
  });
  expect(existsSync(docket.home)).toBe(true);

  write(hostSettings(docket), connected);
  write(join(docket.userHome, '.cursor', 'mcp.json'), '{ "unfinished": ');
  expect((await docket.cli(['uninstall', '--purge'])).exitCode).toBe(0);
  expect(existsSync(docket.home)).toBe(false);
});
