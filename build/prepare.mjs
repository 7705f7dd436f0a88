// npm runs this before it packs Docket, and when it installs Docket from a git URL.
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { installNodeModules } from './node-modules.mjs';
import { npm, root } from './run.mjs';

/**
 * To build a git URL, npm runs `npm install` in a temporary clone. Under `--global` that inner install
 * is global too, and swaps the package's new folder for a link to the clone, which is then deleted.
 * Putting the folder back lets the outer install unpack into it. Docket has no dependencies to lose.
 * @returns {void}
 */
function undoLinkToClone() {
  const prefix = process.env.npm_config_global_prefix;
  if (!prefix || !basename(root).startsWith('git-clone')) return;
  const folder = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'docket');
  if (
    !existsSync(folder) ||
    !lstatSync(folder).isSymbolicLink() ||
    realpathSync(folder) !== realpathSync(root)
  )
    return;
  unlinkSync(folder);
  mkdirSync(folder);
}

// That inner install runs this script too, and the outer one runs it again straight after.
if (!process.env._PACOTE_NO_PREPARE_) {
  await installNodeModules();
  await npm('run', '--silent', 'build');
  undoLinkToClone();
}
