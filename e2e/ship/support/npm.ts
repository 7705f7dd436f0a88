import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { execaSync } from 'execa';
import { ROOT, type Scratch } from '../../support/scratch';

const setting = (name: string) => execaSync('npm', ['config', 'get', name]).stdout;

/** All that npm in a scratch home is told: where packages come from. */
export const NPM_ENV = {
  npm_config_registry: setting('registry'),
  npm_config_cache: setting('cache'),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  npm_config_update_notifier: 'false',
  NODE_EXTRA_CA_CERTS: process.env.NODE_EXTRA_CA_CERTS,
};

/** The sources as they are now, committed or not. */
export function copySources(docket: Scratch, target: string) {
  const sources = docket
    .git(ROOT, 'ls-files', '-z', '--cached', '--others', '--exclude-standard')
    .split('\0');
  for (const file of sources.filter((name) => name && existsSync(join(ROOT, name)))) {
    cpSync(join(ROOT, file), join(target, file));
  }
}
