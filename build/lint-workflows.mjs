// Checks the GitHub workflows with the actionlint on the PATH, or else with conda-forge's.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { cache, fail, onPath, root, run } from './run.mjs';

/** @returns {Promise<string>} */
async function actionlint() {
  if (onPath('actionlint')) return 'actionlint';
  const prefix = join(cache, 'actionlint');
  const program = join(prefix, 'bin', 'actionlint');
  if (existsSync(program)) return program;
  if (!onPath('micromamba')) fail('Checking the workflows needs actionlint, or micromamba to fetch it.');
  await run('micromamba', [
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    prefix,
    '-c',
    'conda-forge',
    'actionlint',
  ]);
  return program;
}

// Named one by one, since actionlint finds them by itself only in a git repository.
const folder = join(root, '.github', 'workflows');
const workflows = readdirSync(folder).map((name) => join(folder, name));
await run(await actionlint(), workflows, { cwd: root });
