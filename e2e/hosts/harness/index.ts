import { test as base } from '../../support/test.ts';
import { Hosts } from './hosts.ts';

export { expect } from '@playwright/test';
export { Hosts, type RealHost } from './hosts.ts';
export type { Conversation, Step } from './model.ts';
export { PATIENCE, type Terminal } from './terminal.ts';

export const test = base.extend<{ hosts: Hosts }>({
  hosts: async ({ docket }, use, info) => {
    const hosts = await Hosts.start(docket);
    await use(hosts);
    if (info.status !== info.expectedStatus) console.log(await hosts.evidence());
    hosts.stop();
  },
});
