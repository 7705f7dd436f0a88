// `npm run screenshot`: retakes docs/window.png from the real app, on a private desktop.
import { join } from 'node:path';
import { runnerImport } from 'vite';
import { electronRuntime } from '../../build/electron-runtime.mjs';
import { startPrivateDesktop } from '../../build/private-desktop.mjs';
import { fail, npm, root } from '../../build/run.mjs';
import { installSystemPackages, testPackages } from '../../build/system-packages.mjs';

if (process.platform !== 'linux') fail('The screenshot is taken on an X server, so it needs Linux.');
await installSystemPackages(testPackages);
await npm('run', '--silent', 'build');
Object.assign(process.env, await startPrivateDesktop(), { ELECTRON_OVERRIDE_DIST_PATH: electronRuntime() });
await runnerImport(join(root, 'e2e/window/pose.ts'));
process.exit(0);
