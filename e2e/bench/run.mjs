// `npm run bench [-- GROUP…]`: measures the built product beside its peers, and prints a table.
import { homedir } from 'node:os';
import { join } from 'node:path';
import { electronRuntime } from '../../build/electron-runtime.mjs';
import { installNodeModules } from '../../build/node-modules.mjs';
import { startPrivateDesktop } from '../../build/private-desktop.mjs';
import { fail, npm, root } from '../../build/run.mjs';
import { installSystemPackages, testPackages } from '../../build/system-packages.mjs';

const PEERS = ['backlog.md@1.52.0', 'mcp-vibepowerpack@1.2.10', 'gpt-tokenizer@4.1.2'];
const peers = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'docket', 'bench-peers');

if (process.platform !== 'linux')
  fail('The benchmark reads /proc and drives an X server, so it needs Linux.');
await installNodeModules();
await installSystemPackages([...testPackages, 'procps']);
await npm('install', '--silent', '--prefer-offline', '--prefix', peers, ...PEERS);
await npm('run', '--silent', 'build');
Object.assign(process.env, await startPrivateDesktop(), {
  ELECTRON_OVERRIDE_DIST_PATH: electronRuntime(),
  BENCH_PEERS: peers,
});

const { runnerImport } = await import('vite');
await runnerImport(join(root, 'e2e/bench/table.ts'));
process.exit(0);
