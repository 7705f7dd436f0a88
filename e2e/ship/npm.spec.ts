import { cpSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import { isRunning, ROOT, type Scratch } from '../support/scratch';
import { expect } from '../support/test';
import type { Feed } from './support/feed';
import { agentOn, askAnswerReceive, askClickReceive, connectHost, openApp, run } from './support/installed';
import { copySources, NPM_ENV } from './support/npm';
import { NEWER, test } from './support/packaged';

test.skip(process.platform !== 'linux');

const npm = (docket: Scratch, cwd: string, ...args: string[]) =>
  execa('npm', args, { cwd, env: { ...docket.env, ...NPM_ENV }, extendEnv: false });

/** Packs a copy, because npm 10 builds even when told not to, and other tests are running this build. */
async function pack(docket: Scratch, feed?: Feed) {
  const checkout = join(docket.folder, 'checkout');
  copySources(docket, checkout);
  cpSync(join(ROOT, 'out'), join(checkout, 'out'), { recursive: true });
  if (feed) writeFileSync(join(checkout, 'dev-app-update.yml'), `provider: generic\nurl: ${feed.url}\n`);
  await npm(docket, checkout, 'pack', '--ignore-scripts', '--pack-destination', docket.folder);
  rmSync(checkout, { recursive: true });
  return join(docket.folder, readdirSync(docket.folder).find((name) => name.endsWith('.tgz')) as string);
}

function gitUrl(docket: Scratch) {
  const repository = docket.repository('upstream');
  copySources(docket, repository);
  docket.git(repository, 'add', '--all');
  docket.git(repository, 'commit', '-m', 'Sources');
  return `git+${pathToFileURL(repository)}`;
}

async function quit(docket: Scratch, command: string) {
  const pid = docket.runtime()?.pid as number;
  expect((await run(docket, command, ['quit'])).exitCode).toBe(0);
  await expect.poll(() => isRunning(pid)).toBe(false);
}

for (const [name, source] of Object.entries({ 'the tarball': pack, 'a git URL': gitUrl })) {
  test(`npm install -g of ${name} gives serve, the bridge and the window`, async ({ docket }) => {
    const prefix = join(docket.folder, 'prefix');
    await npm(docket, docket.folder, 'install', '--global', '--prefix', prefix, await source(docket));
    const command = join(prefix, 'bin', 'docket');

    const serve = run(docket, command, ['serve']);
    await expect.poll(() => docket.runtime()?.pid).toBe(serve.pid);
    const agent = await agentOn(docket, await connectHost(docket, command));
    await askAnswerReceive(docket, agent, command);
    await quit(docket, command);

    expect(await run(docket, command, [], docket.display)).toMatchObject({ exitCode: 0, stderr: '' });
    const windows = () => run(docket, 'wmctrl', ['-lp'], docket.display).then(({ stdout }) => stdout);
    await expect.poll(windows).toMatch(new RegExp(` ${docket.runtime()?.pid} .*Docket`));
    await quit(docket, command);

    const electron = join(docket.display.ELECTRON_OVERRIDE_DIST_PATH, 'electron');
    const { page } = await openApp(docket, electron, [join(prefix, 'lib', 'node_modules', 'docket')]);
    await askClickReceive(agent, page);
  });
}

test("a host connected through npx keeps working, window and update notice too, when npx's cache is gone", async ({
  docket,
  feed,
}) => {
  feed.publish(NEWER);
  const cache = join(docket.folder, 'npm-cache');
  const { ELECTRON_OVERRIDE_DIST_PATH, ...display } = docket.display;
  const npx = ['--yes', '--offline', '--package', await pack(docket, feed), 'docket'];
  const server = await connectHost(docket, 'npx', npx, {
    npm_config_cache: cache,
    ELECTRON_OVERRIDE_DIST_PATH,
  });
  rmSync(cache, { recursive: true });

  await askAnswerReceive(docket, await agentOn(docket, server, display), server.command);
  expect(await docket.api('query', 'about')).toMatchObject({ kind: 'desktop' });
  await expect
    .poll(() => docket.list('--all'))
    .toContainEqual(expect.objectContaining({ list: 'V', open: feed.url }));
});
