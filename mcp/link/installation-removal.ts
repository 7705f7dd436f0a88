// The steps of uninstalling that the command and the settings page share.
import { existsSync, realpathSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { isAbsolute, join, relative } from 'node:path';
import { refusal } from '#core/i18n/refuse';
import { disconnectAll } from '../hosts/connect/connect';
import { launcherPath } from './launcher';

/** Disconnects every host, and gives the names of those that were connected. */
export async function leaveHosts(home: string): Promise<string[]> {
  const reports = await disconnectAll(home);
  for (const { path, outcome, problem = '' } of reports.flatMap(({ files }) => files)) {
    // A file that cannot be edited is no concern of ours unless Docket is in it.
    if (outcome === 'failed' && /docket/i.test(await readFile(path, 'utf8').catch(() => 'docket'))) {
      throw refusal('install.hostStuck', { path, problem });
    }
  }
  return reports
    .filter(({ files }) => files.some(({ outcome }) => outcome === 'changed'))
    .map(({ name }) => name);
}

/** `DOCKET_HOME` can name any folder, and a purge deletes it whole. */
export function checkPurgeable(home: string): void {
  if (!existsSync(home)) return;
  const toUsersHome = relative(realpathSync(home), realpathSync(homedir()));
  const holdsUsersHome = !toUsersHome.startsWith('..') && !isAbsolute(toUsersHome);
  if (holdsUsersHome || existsSync(join(home, '.git')) || !existsSync(launcherPath(home))) {
    throw refusal('install.notOurs', { home });
  }
}
