import { existsSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

export interface Command {
  file: string;
  args: string[];
  /** To add to the environment. */
  env: Record<string, string>;
}

/** A packaged app keeps `out/` beside its archive, where a real Node can read it too. */
const UNPACKED = 'app.asar.unpacked';

const executableInDist: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
};

/** From the packaged app's `resources` folder. */
const packagedExecutable: Partial<Record<NodeJS.Platform, string>> = {
  darwin: '../MacOS/Docket',
  win32: '../Docket.exe',
};

/** The folder that holds `out/`. */
export function appRoot(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'package.json')) && folder !== dirname(folder)) folder = dirname(folder);
  return folder.endsWith(`${sep}app.asar`) ? join(dirname(folder), UNPACKED) : folder;
}

/** Runs the `docket` command of this copy, on the runtime that runs this process. */
export function cliCommand(): Command {
  return {
    file: process.execPath,
    args: [join(appRoot(), 'out', 'node', 'cli.js')],
    env: process.versions.electron ? { ELECTRON_RUN_AS_NODE: '1' } : {},
  };
}

/** Runs the desktop app, in an environment without `ELECTRON_RUN_AS_NODE`. Downloads nothing. */
export async function desktopCommand(): Promise<Command | undefined> {
  const root = appRoot();
  const packaged = basename(root) === UNPACKED;
  const file = packaged
    ? join(root, '..', packagedExecutable[process.platform] ?? '../docket')
    : findElectron();
  if (!file || !existsSync(file)) return undefined;
  const args = packaged ? [] : [root];
  // Chromium refuses to start its sandbox as root.
  if (process.getuid?.() === 0) args.push('--no-sandbox');
  // Under Wayland a window can neither float nor place itself.
  if (process.platform === 'linux') args.push('--ozone-platform=x11');
  return { file, args, env: {} };
}

function findElectron(): string | undefined {
  if (process.versions.electron) return process.execPath;
  const dist = process.env.ELECTRON_OVERRIDE_DIST_PATH || join(appRoot(), 'node_modules', 'electron', 'dist');
  return join(dist, executableInDist[process.platform] ?? 'electron');
}
