import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { isRunning } from '../support/scratch';
import { expect, test } from '../support/test';
import { desktopOf, eventually } from './x11';

test.skip(process.platform !== 'linux', 'These drive an X11 desktop.');

const HOTKEY = 'ctrl+alt+space';
const boundsOf = (electron) =>
  electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds());

test('the window floats above a terminal, and has the keyboard only when the person calls for it', async ({
  docket,
}) => {
  const screen = desktopOf(docket);
  await screen.terminal();
  const { page, row, pid } = await docket.desktop({ args: ['--background'] });
  const bar = page.getByRole('textbox', { name: 'Answer' });
  const agent = await docket.agent({ session: 'one' });

  await test.step('started in the background, it waits for an item, and comes up without the keyboard', async () => {
    await expect(bar).toBeAttached();
    expect(screen.showing()).toBe(false);
    await agent.add({ list: 'Q', text: 'Include the tenant id?', lean: 'Yes' });
    await eventually(screen.showing).toBe(true);
    await eventually(screen.states).toContain('_NET_WM_STATE_ABOVE');
    const [second] = await agent.add({ list: 'V', text: 'Check the German page' });
    await expect(row(second)).toBeVisible();
    expect(screen.focused()).toBe('terminal');
  });

  await test.step('the hotkey puts the cursor in the answer bar, and gives the keyboard back', async () => {
    screen.press(HOTKEY);
    await eventually(screen.focused).toBe('Docket');
    await expect(bar).toBeFocused();
    screen.type('q1 ye');
    await expect(bar).toHaveValue('q1 ye');
    screen.press(HOTKEY);
    await eventually(screen.showing).toBe(false);
    await eventually(screen.focused).toBe('terminal');
  });

  await test.step('a new item leaves a closed window closed; an agent can open and close it', async () => {
    const [label] = await agent.add({ list: 'N', text: 'Rotate the key' });
    await expect(row(label)).toBeAttached();
    await eventually(screen.tray.labels).toContain('2 items wait on you');
    expect(screen.showing()).toBe(false);
    await agent.update({ pane: 'open' });
    await eventually(screen.showing).toBe(true);
    await eventually(screen.states).toContain('_NET_WM_STATE_ABOVE');
    expect(screen.focused()).toBe('terminal');
    await screen.focus('terminal');
    expect(screen.stacking().filter((title) => title === 'Docket' || title === 'terminal')).toEqual([
      'terminal',
      'Docket',
    ]);
    await agent.update({ pane: 'close' });
    await eventually(screen.showing).toBe(false);
  });

  await test.step('hotkey, the rest of the draft, Enter and Escape answer and are back in the terminal', async () => {
    screen.press(HOTKEY);
    await eventually(screen.focused).toBe('Docket');
    await expect(bar).toBeFocused();
    screen.press('End', 's');
    await expect(bar).toHaveValue('q1 yes');
    screen.press('Return');
    expect(await agent.wait({ labels: ['Q1'] })).toContain('Q1 lean accepted (by the person, in the window)');
    screen.press('Escape');
    await eventually(screen.showing).toBe(false);
    await eventually(screen.focused).toBe('terminal');
  });

  await test.step('a second launch shows the first one’s window, and closing only hides it', async () => {
    const env = { ...docket.env, ...docket.display };
    await execa(docket.electronFile, docket.electronArgs, { env, extendEnv: false });
    await eventually(screen.focused).toBe('Docket');
    screen.run('wmctrl', '-i', '-c', screen.windows().Docket);
    await eventually(screen.showing).toBe(false);
    expect((await docket.cli(['toggle'])).exitCode).toBe(0);
    await eventually(screen.focused).toBe('Docket');
    expect(docket.runtime().pid).toBe(pid);
    const refused = await docket.cli(['serve']);
    expect(refused.exitCode).not.toBe(0);
    expect(refused.stderr).toContain(`with its window, pid ${pid}`);
  });

  await test.step('unpinned, it goes behind the terminal', async () => {
    await screen.tray.choose('Keep above other windows');
    await eventually(screen.states).not.toContain('_NET_WM_STATE_ABOVE');
    await screen.focus('terminal');
    await eventually(() =>
      screen.stacking().filter((title) => title === 'Docket' || title === 'terminal'),
    ).toEqual(['Docket', 'terminal']);
  });
});

test('the window snaps, shrinks to a band, zooms, keeps its place and is never stranded', async ({
  docket,
}) => {
  const screen = desktopOf(docket);
  const first = await docket.desktop();
  const bounds = () => boundsOf(first.electron);
  const moveTo = (place: string) =>
    screen.run('wmctrl', '-i', '-r', screen.windows().Docket, '-e', `0,${place}`);
  const memory = join(docket.home, 'electron', 'window.json');
  await eventually(screen.focused).toBe('Docket');

  moveTo('15,120,400,500');
  const pane = { x: 0, y: 120, width: 400, height: 500 };
  await eventually(bounds).toEqual(pane);

  await screen.tray.choose('Show as a band');
  await eventually(bounds).toMatchObject({ x: 0, y: 120, height: 34 });
  const band = await bounds();
  expect(band.width).toBeLessThan(280);
  screen.press('ctrl+equal');
  await eventually(bounds).toMatchObject({ height: 38 });
  expect(JSON.parse(readFileSync(join(docket.home, 'config.json'), 'utf8'))).toMatchObject({
    display: 'band',
    zoom: 1.1,
  });
  screen.press('ctrl+0');
  await eventually(bounds).toEqual(band);
  await first.page.getByRole('button', { name: 'Nothing waits on you' }).click();
  await eventually(bounds).toEqual(pane);
  await screen.terminal();
  for (const leaving of ['Escape', HOTKEY]) {
    screen.press(HOTKEY);
    await eventually(screen.focused).toBe('Docket');
    await expect(first.page.getByRole('textbox', { name: 'Answer' })).toBeFocused();
    screen.press(leaving);
    await eventually(screen.focused).toBe('terminal');
    await eventually(bounds).toEqual(band);
    await eventually(screen.states).toContain('_NET_WM_STATE_ABOVE');
  }
  await screen.tray.choose('Show as a band');
  await eventually(bounds).toEqual(pane);

  await docket.api('send', 'changeSettings', { patch: { startAtLogin: true } });
  const autostart = join(docket.userHome, '.config', 'autostart');
  const entries = () =>
    existsSync(autostart) ? readdirSync(autostart).filter((name) => name.endsWith('.desktop')) : [];
  await eventually(entries).toHaveLength(1);
  const entry = join(autostart, entries()[0]);

  await screen.tray.choose('Quit Docket');
  await eventually(() => isRunning(first.pid)).toBe(false);
  expect(JSON.parse(readFileSync(memory, 'utf8'))).toMatchObject({ pane, hidden: false });

  await test.step('the login entry starts it unseen, and it comes back where it was', async () => {
    const { DOCKET_HOME: _, ...session } = { ...docket.env, ...docket.display };
    await execa('gio', ['launch', entry], { env: session, extendEnv: false, stdio: 'ignore' });
    await eventually(screen.tray.labels).toContain('Nothing waits on you');
    expect(screen.showing()).toBe(false);
    screen.tray.click();
    await eventually(() => screen.run('wmctrl', '-lG')).toMatch(/ 0 +120 +400 +500 .* Docket/);
    await docket.api('send', 'changeSettings', { patch: { startAtLogin: false } });
    await eventually(entries).toEqual([]);
  });

  // Playwright makes a page believe that it always has the focus, so this needs the app that it did not launch.
  await test.step('an opened band folds when the person turns to another window', async () => {
    const height = () => Number(/(\d+) +\S+ Docket/.exec(screen.run('wmctrl', '-lG'))[1]);
    await screen.focus('terminal');
    await screen.tray.choose('Show as a band');
    await eventually(height).toBe(34);
    screen.press(HOTKEY);
    await eventually(height).toBe(500);
    await eventually(screen.focused).toBe('Docket');
    await screen.focus('terminal');
    await eventually(height).toBe(34);
    await docket.api('send', 'changeSettings', { patch: { display: 'pane' } });
    const { pid } = docket.runtime();
    await docket.cli(['quit']);
    await eventually(() => isRunning(pid)).toBe(false);
  });

  await test.step('left on a screen that is gone, it is brought onto this one', async () => {
    writeFileSync(memory, JSON.stringify({ pane: { ...pane, x: 5000, y: -3000 } }));
    const { electron } = await docket.desktop();
    await eventually(screen.showing).toBe(true);
    await eventually(() => boundsOf(electron)).toEqual({ ...pane, x: 1440 - 400, y: 0 });
  });
});
