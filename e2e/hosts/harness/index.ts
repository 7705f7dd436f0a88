import { test as base } from '../../support/test';
import { Hosts } from './hosts';

export { expect } from '@playwright/test';
export { Hosts, type RealHost } from './hosts';
export type { Conversation, Step } from './model';
export { PATIENCE, type Terminal } from './terminal';

export const test = base.extend<{ hosts: Hosts }>({
  hosts: async ({ docket }, use, info) => {
    const hosts = await Hosts.start(docket);
    await use(hosts);
    if (info.status !== info.expectedStatus) console.log(await hosts.evidence());
    hosts.stop();
  },
});
