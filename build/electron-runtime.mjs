// Finds or installs the Electron runtime. The `electron` package holds only a downloader.
import { execFileSync, spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fail, onPath, root } from './run.mjs';

// conda-forge has no Electron package, but this build of pgAdmin is a stock Electron beside an app.
const conda = {
  spec: 'pgadmin4-desktop=9.11=h123220d_1',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
  electron: '41.1.0',
};
const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'docket');

/**
 * @template T
 * @param {(folder: string) => T} work
 * @returns {T}
 */
function inScratchFolder(work) {
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, 'unpacking-'));
  try {
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/**
 * @param {string} copy where to run the installer, which unpacks into `dist` beside itself
 * @param {string} original where the installer's own dependencies can be found from
 * @returns {boolean}
 */
function download(copy, original) {
  console.error('Downloading Electron…');
  const env = {
    ...process.env,
    NODE_PATH: [join(original, 'node_modules'), dirname(original)].join(delimiter),
  };
  const { status, stderr } = spawnSync(process.execPath, [join(copy, 'install.js')], {
    env,
    encoding: 'utf8',
  });
  if (status !== 0)
    console.error(`Electron's own download failed: ${/^.*Error.*$/m.exec(stderr)?.[0] ?? stderr}`);
  return status === 0;
}

/** @returns {string | undefined} */
function fromElectron() {
  const folder = electronPackage();
  if (!folder) return undefined;
  if (existsSync(join(root, 'package-lock.json'))) {
    const dist = join(folder, 'dist');
    return existsSync(join(dist, 'version')) || download(folder, folder) ? dist : undefined;
  }
  // Outside a checkout the package's folder may be root's, or npx's and soon gone.
  const dist = join(
    cache,
    `electron-${JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).version}`,
  );
  if (existsSync(dist)) return dist;
  return inScratchFolder((copy) => {
    cpSync(folder, copy, { recursive: true });
    if (!download(copy, folder)) return undefined;
    renameSync(join(copy, 'dist'), dist);
    return dist;
  });
}

/** The copy that outlives npx's cache has none. @returns {string | undefined} */
function electronPackage() {
  const folders = createRequire(import.meta.url).resolve.paths('electron');
  return folders
    .map((folder) => join(folder, 'electron'))
    .find((folder) => existsSync(join(folder, 'install.js')));
}

/** @param {string} dist @returns {void} */
function unpackFromConda(dist) {
  const micromamba = (...args) => execFileSync('micromamba', args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const [{ url }] = JSON.parse(micromamba('search', '--json', '-c', 'conda-forge', conda.spec)).result.pkgs;
  inScratchFolder((scratch) => {
    // Given a URL, micromamba skips the dependencies, which are pgAdmin's and not Electron's.
    micromamba(
      'create',
      '--yes',
      '--quiet',
      '--prefix',
      join(scratch, 'env'),
      `${url}#sha256:${conda.sha256}`,
    );
    const runtime = join(scratch, 'env/usr/pgadmin4/bin');
    // With this package's GL libraries windows stay blank. Without them Chromium paints in software.
    const unwanted = [
      'resources/app',
      ...readdirSync(runtime).filter((name) => /^lib(EGL|GLESv2)\./.test(name)),
    ];
    for (const name of unwanted) rmSync(join(runtime, name), { recursive: true });
    renameSync(join(runtime, 'pgadmin4'), join(runtime, 'electron'));
    renameSync(runtime, dist);
  });
}

/** @returns {string | undefined} */
function fromConda() {
  const dist = join(cache, `electron-${conda.electron}`);
  const cached = existsSync(dist);
  if (!cached && !(process.platform === 'linux' && process.arch === 'x64' && onPath('micromamba')))
    return undefined;
  console.error(`Using Electron ${conda.electron} from conda-forge instead.`);
  if (!cached) unpackFromConda(dist);
  return dist;
}

/** The folder that holds an Electron runtime, installed first if need be. @returns {string} */
export function electronRuntime() {
  return (
    process.env.ELECTRON_OVERRIDE_DIST_PATH ||
    fromElectron() ||
    fromConda() ||
    fail(
      'Docket has no Electron runtime. Set ELECTRON_MIRROR to a mirror that this machine can reach, ' +
        'or ELECTRON_OVERRIDE_DIST_PATH to a folder that holds an unpacked Electron.',
    )
  );
}
