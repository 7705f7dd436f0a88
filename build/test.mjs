// `npm test`: installs what is lacking, then runs the checks, quickest first.
import { installNodeModules } from './node-modules.mjs';
import { npm } from './run.mjs';
import { installSystemPackages, testPackages } from './system-packages.mjs';

await installNodeModules();
await installSystemPackages(testPackages);
for (const script of ['lint', 'typecheck', 'build', 'test:unit', 'test:e2e']) await npm('run', script);
