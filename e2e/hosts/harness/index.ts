import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base } from '@playwright/test';
import { Hosts } from './hosts.ts';

export { expect } from '@playwright/test';
export { Hosts, type RealHost } from './hosts.ts';
export type { Conversation, Step } from './model.ts';
export { PATIENCE, type Terminal } from './terminal.ts';

export const test = base.extend<{ hosts: Hosts }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  hosts: async ({}, use) => {
    const home = mkdtempSync(join(tmpdir(), 'home-'));
    const hosts = await Hosts.start(home);
    await use(hosts);
    hosts.stop();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  },
});
