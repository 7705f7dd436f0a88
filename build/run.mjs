// What the set-up scripts share. They run before `npm ci` has, so they use Node's own modules only.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));
export const isRoot = process.getuid?.() === 0;

/** @param {string} program @returns {boolean} */
export function onPath(program) {
  return (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, program)));
}

/** @param {string} reason @returns {never} */
export function fail(reason) {
  console.error(reason);
  process.exit(1);
}

/**
 * Runs a program on this terminal, and ends this script with its status if it fails.
 * @param {string} file
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<void>}
 */
export async function run(file, args, options = {}) {
  const child = spawn(file, args, { stdio: 'inherit', ...options });
  const forward = (signal) => child.kill(signal);
  process.on('SIGINT', forward).on('SIGTERM', forward);
  const [status] = await once(child, 'exit').catch((error) =>
    fail(`Could not run ${file}: ${error.message}`),
  );
  process.off('SIGINT', forward).off('SIGTERM', forward);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Runs the npm that started this script. Windows cannot spawn `npm` itself, which is a batch file.
 * @param {...string} args
 * @returns {Promise<void>}
 */
export function npm(...args) {
  const script = process.env.npm_execpath;
  return script ? run(process.execPath, [script, ...args], { cwd: root }) : run('npm', args, { cwd: root });
}
