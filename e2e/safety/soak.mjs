// `npm run soak [-- --kills 200 --sessions 50 --seed N]`: see docs/data.md.
import { randomInt } from 'node:crypto';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { installNodeModules } from '../../build/node-modules.mjs';
import { fail, npm, root } from '../../build/run.mjs';

const defaults = { kills: 200, sessions: 50, seed: randomInt(1, 2 ** 31) };
const { values } = parseArgs({
  options: Object.fromEntries(Object.keys(defaults).map((name) => [name, { type: 'string' }])),
});
const options = { ...defaults };
for (const [name, value] of Object.entries(values)) {
  if (!/^[1-9]\d*$/.test(value)) fail(`--${name} takes a whole number above 0, not “${value}”.`);
  options[name] = Number(value);
}

await installNodeModules();
await npm('run', '--silent', 'build');
const { runnerImport } = await import('vite');
const { soakAlone } = (await runnerImport(join(root, 'e2e/safety/soak-run.ts'))).module;
process.exit((await soakAlone(options)) ? 0 : 1);
