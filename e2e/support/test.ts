import { test as base } from '@playwright/test';
import { Scratch } from './scratch';

export { expect } from '@playwright/test';

export const test = base.extend<{ docket: Scratch }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  docket: async ({}, use) => {
    const scratch = new Scratch();
    await use(scratch);
    await scratch.dispose();
  },
});
