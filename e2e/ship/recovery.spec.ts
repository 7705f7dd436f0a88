import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { desktopOf } from '../desktop/x11';
import { expect } from '../support/test';
import { attachToWindow, openApp } from './support/installed';
import { test } from './support/packaged';

test.skip(process.platform !== 'linux');

test('a crashed renderer reloads under a waiting agent, and the tray opens the log of it', async ({
  docket,
  packaged,
}) => {
  const opened = join(docket.folder, 'opened');
  writeFileSync(join(docket.folder, 'xdg-open'), `#!/bin/sh\necho "$1" > '${opened}'\n`, { mode: 0o755 });
  const { page, pid } = await openApp(docket, packaged.executable, [], {
    PATH: `${docket.folder}:${docket.env.PATH}`,
  });
  const agent = await docket.agent();
  const [label] = await agent.add({ list: 'C', text: 'Delete the staging bucket?' });
  const waiting = agent.wait({ labels: [label] });

  const session = await page.context().newCDPSession(page);
  await Promise.all([page.waitForEvent('crash'), void session.send('Page.crash').catch(() => {})]);
  const logs = join(docket.home, 'logs');
  await expect.poll(() => readFileSync(join(logs, 'docket.log'), 'utf8')).toContain('renderer.gone');

  const row = (await attachToWindow(docket)).locator(`[data-label="${label}"]`);
  await row.getByRole('button', { name: 'Confirm', exact: true }).click();
  expect(await waiting).toMatch(new RegExp(`^${label}\\b.*confirmed`, 'im'));
  expect(docket.runtime()?.pid).toBe(pid);

  await desktopOf(docket).tray.choose('Open logs');
  await expect.poll(() => existsSync(opened) && readFileSync(opened, 'utf8').trim()).toBe(logs);
});
