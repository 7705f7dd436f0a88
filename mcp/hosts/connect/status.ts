import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { HostStatus } from '#core/hosts/connection';
import type { HostId } from '#core/hosts/ids';
import type { Host, Obstacle, Setup } from '../host';
import { hosts } from '../index';
import { connectHost } from './connect';
import { connecting, formatOf } from './revisions';
import { hasRules } from './rules';
import { readUserFile } from './user-file';

function isInstalled(host: Host, setup: Setup): boolean {
  const endings = setup.platform === 'win32' ? ['.exe', '.cmd'] : [''];
  const folders = (setup.env.PATH ?? '').split(delimiter).filter(Boolean);
  const programs = folders.flatMap((folder) => endings.map((ending) => join(folder, host.program + ending)));
  return [host.folder(setup), ...host.files(setup).map(({ path }) => path), ...programs].some(existsSync);
}

async function holdsDocket(host: Host, setup: Setup): Promise<boolean> {
  for (const file of host.files(setup)) {
    if (connecting(file).holdsDocket((await readUserFile(file.path)) ?? '')) return true;
  }
  return false;
}

export async function hostStatus(id: HostId, setup: Setup): Promise<HostStatus> {
  const host = hosts[id];
  const { name, files } = await connectHost(id, setup, { dryRun: true });
  const outcomes = new Set(files.map(({ outcome }) => outcome));
  let state: HostStatus['state'] = 'connected';
  if (outcomes.has('failed')) state = 'unreadable';
  else if (outcomes.has('changed')) state = (await holdsDocket(host, setup)) ? 'outdated' : 'absent';

  const path = host.rulesFile?.(setup);
  const rules = path
    ? { path, added: hasRules((await readUserFile(path).catch(() => '')) ?? '') }
    : undefined;
  return { host: id, name, found: isInstalled(host, setup), state, files, nextSteps: host.nextSteps, rules };
}

export async function hookObstacle(id: HostId, setup: Setup): Promise<Obstacle | undefined> {
  const configs = hosts[id]
    .files(setup)
    .map(async (file) => formatOf(file).parse((await readUserFile(file.path)) ?? ''));
  return hosts[id].hookObstacle?.(await Promise.all(configs));
}
