import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, expect } from '@playwright/test';
import type { Scratch } from '../support/scratch';

export const WIDE = { viewport: { width: 1360, height: 820 } };
export const PHONE = { viewport: { width: 390, height: 780 }, isMobile: true, hasTouch: true };

/** The system's Chromium, or else its Chrome, with the scratch home as its own. */
export async function launchBrowser(docket: Scratch, args: string[] = []) {
  const executablePath = (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, 'chromium'))
    .find(existsSync);
  const browser = await chromium.launch({
    ...(executablePath ? { executablePath } : { channel: 'chrome' }),
    env: docket.env,
    args,
  });
  docket.onCleanup(() => browser.close());
  return browser;
}

export async function dashboardLink(docket: Scratch, ...flags: string[]) {
  const { stdout, stderr, exitCode } = await docket.cli(['dashboard', ...flags]);
  expect(exitCode, stderr).toBe(0);
  return stdout;
}

/** A signed-in page. `faults` gathers its uncaught errors, dialogs and requests to anywhere else. */
export async function openDashboard(docket: Scratch, options = {}) {
  const page = await (await launchBrowser(docket)).newPage({ ...WIDE, ...options });
  const link = await dashboardLink(docket);
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('dialog', (dialog) => faults.push(`dialog: ${dialog.message()}`) && dialog.dismiss());
  page.on('request', (request) => {
    if (/^http/.test(request.url()) && new URL(request.url()).origin !== new URL(link).origin)
      faults.push(request.url());
  });
  await page.goto(link);
  return {
    page,
    faults,
    row: (label: string) => page.locator(`[data-label="${label}"]`),
    show: (view: string) =>
      page.getByRole('navigation', { name: 'Views' }).getByRole('link', { name: view }).click(),
  };
}
