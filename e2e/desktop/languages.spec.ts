import { join } from 'node:path';
import { openDashboard } from '../dashboard/browser';
import { expect, test } from '../support/test';
import { openWindow } from '../window/support';
import { desktopOf, eventually } from './x11';

test.skip(process.platform !== 'linux', 'These drive an X11 desktop.');

const LANGUAGES = [
  {
    tag: 'es',
    name: 'Spanish',
    letter: 'P',
    yes: 'sí',
    button: 'Aceptar propuesta',
    sent: 'propuesta aceptada',
    settings: 'Ajustes',
    quit: 'Salir de Docket',
    alert: 'Un elemento de alto riesgo te necesita',
  },
  {
    tag: 'ja',
    name: 'Japanese',
    letter: '質',
    yes: 'はい',
    button: '推奨案を採用',
    sent: '推奨案を採用',
    settings: '設定',
    quit: 'Docket を終了',
    alert: '重要な項目が 1 件あります',
  },
  {
    tag: 'de',
    name: 'German',
    letter: 'F',
    yes: 'ja',
    button: 'Annehmen',
    sent: 'Vorschlag angenommen',
    settings: 'Einstellungen',
    quit: 'Docket beenden',
    alert: 'Ein wichtiger Eintrag braucht dich',
  },
];

test('each language reaches the window, the dashboard, the tray, notifications and the agent', async ({
  docket,
}) => {
  const screen = desktopOf(docket);
  const notified = await screen.notifications.record();
  const { page, row, bar, button, set, resize, electron } = await openWindow(docket);
  const agent = await docket.agent({ session: 'one' });
  await agent.add({ list: 'U', text: 'Move the cache' });
  await resize(280, 720);
  const dashboard = await openDashboard(docket);

  for (const words of LANGUAGES) {
    await test.step(words.name, async () => {
      await set({ language: words.tag });
      expect(await agent.read()).toMatch(
        new RegExp(`Write items in ${words.name}\\..* Q=${words.letter} .*Rewrite`),
      );
      await eventually(screen.tray.labels).toContain(words.quit);

      await agent.update({ pane: 'close' });
      await eventually(screen.showing).toBe(false);
      const [label] = await agent.add({ list: 'Q', text: 'Redis?', lean: 'OK', stakes: 'high' });
      const shown = label.replace('Q', words.letter);
      await eventually(() => notified().at(-1)).toContain(`${shown} Redis?`);
      expect(notified().at(-1)).toContain(words.alert);

      screen.press('ctrl+alt+space');
      await eventually(screen.focused).toBe('Docket');
      await expect(page.locator('html')).toHaveAttribute('lang', words.tag);
      await expect(row(label)).toContainText(shown);
      await expect(dashboard.row(label)).toContainText(shown);
      await expect(dashboard.row(label).getByRole('button', { name: words.button })).toBeVisible();
      await expect(button(label, words.button)).toBeEnabled();
      await bar.fill(words.letter.toLowerCase());
      await bar.press('Tab');
      await expect(bar).toHaveValue(new RegExp(`^${shown}`, 'i'));
      await bar.fill(`${shown} ${words.yes}`);
      await bar.press('Enter');
      expect(await agent.wait({ labels: [label] })).toContain(`${label} lean accepted / ${words.sent}`);

      await page.getByRole('button', { name: words.settings, exact: true }).click();
      await expect(page.locator('.settings-section').first()).toBeVisible();
      for (const section of await page.locator('.settings-section > h2 > button').all())
        await section.click();
      await expect(page.locator('.settings-lists')).toBeAttached();
      expect(await page.locator('.page-body').evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(
        0,
      );
      await page.keyboard.press('Escape');
    });
  }

  await test.step('the person was invited to help once, and Open shows the file', async () => {
    const invitations = (await docket.list('--all')).filter(({ list }) => list === 'V');
    expect(invitations).toMatchObject([{ text: expect.stringContaining('Un modelo tradujo Docket') }]);
    // The test desktop has no file manager.
    await electron.evaluate(({ shell }) => {
      shell.showItemInFolder = (path) => (globalThis.shownFile = path);
    });
    await row(invitations[0].label).hover();
    await row(invitations[0].label).getByRole('button', { name: 'Öffnen' }).click();
    await eventually(() => electron.evaluate(() => globalThis.shownFile)).toBe(
      join(docket.home, 'locales', 'es.json'),
    );
  });
});
