import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { ROOT, type Scratch } from '../support/scratch';
import { expect, test } from '../support/test';
import { keepOnPath, run } from './support/installed';
import { copySources, NPM_ENV } from './support/npm';

test.skip(process.platform !== 'linux');

/** A mirror of Electron's releases. Its zip leads to the runtime that the tests already have. */
async function electronMirror(docket: Scratch) {
  const folder = docket.repository('release');
  const { version } = JSON.parse(readFileSync(join(ROOT, 'node_modules/electron/package.json'), 'utf8'));
  writeFileSync(join(folder, 'version'), version);
  writeFileSync(join(folder, 'electron'), `#!/bin/sh\nexec '${docket.electronFile}' "$@"\n`, { mode: 0o755 });
  docket.git(folder, 'add', '--all');
  const name = `electron-v${version}-linux-${process.arch}.zip`;
  docket.git(folder, 'archive', '--output', name, docket.git(folder, 'write-tree').trim());
  const zip = readFileSync(join(folder, name));
  const files = {
    [`/v${version}/${name}`]: zip,
    [`/v${version}/SHASUMS256.txt`]: `${createHash('sha256').update(zip).digest('hex')} *${name}\n`,
  };

  const server = createServer(({ url = '' }, response) =>
    response.writeHead(url in files ? 200 : 404).end(files[url]),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  docket.onCleanup(() => server.close());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

test('npm start in a fresh clone serves with no display, names the ways to an Electron, and downloads one', async ({
  docket,
}) => {
  const clone = join(docket.folder, 'clone');
  copySources(docket, clone);
  const mirror = await electronMirror(docket);
  // Without micromamba there is no fallback.
  keepOnPath(docket, ['node', 'npm', 'sh', 'env', 'git']);
  const start = (env = {}) => run(docket, 'npm', ['start', '--prefix', clone], { ...NPM_ENV, ...env });

  async function runAndQuit(env = {}) {
    let ended: object | undefined;
    const started = start(env).then((result) => (ended = result));
    await expect.poll(() => ended ?? docket.runtime(), { timeout: 500_000 }).toBeDefined();
    expect(ended).toBeUndefined();
    const { kind } = await docket.api('query', 'about');
    await docket.cli(['quit']);
    const { exitCode, stderr } = await started;
    return { kind, exitCode, stderr };
  }

  expect(await runAndQuit()).toEqual({
    kind: 'serve',
    exitCode: 0,
    stderr: expect.stringContaining('There is no display, so this runs `docket serve`'),
  });

  const { ELECTRON_OVERRIDE_DIST_PATH: _, ...display } = docket.display;
  expect(await start({ ...display, ELECTRON_MIRROR: `${mirror}missing/` })).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(/ELECTRON_MIRROR.*ELECTRON_OVERRIDE_DIST_PATH/),
  });

  expect(
    await runAndQuit({ ...display, ELECTRON_MIRROR: mirror, electron_use_remote_checksums: '1' }),
  ).toMatchObject({ kind: 'desktop', exitCode: 0 });
});
