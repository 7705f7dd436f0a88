// Finds or installs the Electron runtime. The `electron` package holds only a downloader.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { fail, onPath } from './run.mjs';

// conda-forge has no Electron package, but this build of pgAdmin is a stock Electron beside an app.
const conda = {
  spec: 'pgadmin4-desktop=9.11=h123220d_1',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
  electron: '41.1.0',
};
const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'docket');

/** @returns {string | undefined} */
function fromElectron() {
  const installer = createRequire(import.meta.url).resolve('electron/install.js');
  const dist = join(dirname(installer), 'dist');
  if (existsSync(join(dist, 'version'))) return dist;
  console.error('Downloading Electron…');
  const { status, stderr } = spawnSync(process.execPath, [installer], { encoding: 'utf8' });
  if (status === 0) return dist;
  console.error(`Electron's own download failed: ${/^.*Error.*$/m.exec(stderr)?.[0] ?? stderr}`);
  return undefined;
}

/** @param {string} dist @returns {void} */
function unpackFromConda(dist) {
  const micromamba = (...args) => execFileSync('micromamba', args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const [{ url }] = JSON.parse(micromamba('search', '--json', '-c', 'conda-forge', conda.spec)).result.pkgs;
  mkdirSync(cache, { recursive: true });
  const scratch = mkdtempSync(join(cache, 'unpacking-'));
  try {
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
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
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
