// npm runs this before it packs Docket, and when it installs Docket from a git URL.
import { installNodeModules } from './node-modules.mjs';
import { npm } from './run.mjs';

await installNodeModules();
await npm('run', '--silent', 'build');
