// The private desktop, as a person meets it: through the window manager, the keyboard, the tray and notifications.
import { execFileSync, spawn } from 'node:child_process';
import { kill, type Scratch } from '../support/scratch';
import { expect } from '../support/test';

/** A window or a tray icon may come or go in the middle of a reading, which then fails and is taken again. */
export const eventually = (read: () => unknown) =>
  expect.poll(
    () =>
      Promise.resolve()
        .then(read)
        .catch((error) => error),
    { intervals: [50], timeout: 30_000 },
  );

export function desktopOf(docket: Scratch) {
  const env = { ...docket.env, ...docket.display };
  const run = (file: string, ...args: (string | number)[]) =>
    execFileSync(file, args.map(String), { env, encoding: 'utf8', stdio: 'pipe' }).trim();
  const call = (name: string, path: string, method: string, ...args: (string | number)[]) =>
    run(
      'gdbus',
      'call',
      '--session',
      '--dest',
      name,
      '--object-path',
      path,
      '--method',
      method,
      '--',
      ...args,
    );
  const property = (name: string, path: string, type: string, key: string) =>
    call(name, path, 'org.freedesktop.DBus.Properties.Get', type, key);
  const idsIn = (key: string) => (run('xprop', '-root', key).match(/0x\w+/g) ?? []).map(Number);

  /** The windows on screen, by title. */
  function windows() {
    const rows = [...run('wmctrl', '-l').matchAll(/^(\S+)\s+\S+\s+\S+ (.*)$/gm)];
    return Object.fromEntries(rows.map(([, id, title]) => [title, Number(id)]));
  }
  const titleOf = (id?: number) => Object.entries(windows()).find(([, own]) => own === id)?.[0];

  function trayName() {
    const watcher = 'org.kde.StatusNotifierWatcher';
    const items = property(watcher, '/StatusNotifierWatcher', watcher, 'RegisteredStatusNotifierItems');
    return items.match(/(?<=')[\w:.-]+/g)?.at(-1) ?? '';
  }
  const MENU = ['/com/canonical/dbusmenu', 'com.canonical.dbusmenu'];
  function trayEntries() {
    const layout = call(trayName(), MENU[0], `${MENU[1]}.GetLayout`, 0, -1, '@as []');
    return [...layout.matchAll(/<\((\d+), \{([^}]*)\}/g)].flatMap(([, id, facts]) => {
      const label = /'label': <(['"])(.*?)\1>/.exec(facts)?.[2];
      return label ? [{ id, label, checked: facts.includes("'toggle-state': <1>") }] : [];
    });
  }
  const dunst = (method: string, ...args: (string | number)[]) =>
    call(
      'org.freedesktop.Notifications',
      '/org/freedesktop/Notifications',
      `org.dunstproject.cmd0.${method}`,
      ...args,
    );

  return {
    run,
    windows,
    showing: () => 'Docket' in windows(),
    focused: () => titleOf(idsIn('_NET_ACTIVE_WINDOW')[0]),
    /** Titles, from the bottom up. */
    stacking: () => idsIn('_NET_CLIENT_LIST_STACKING').map(titleOf),
    states: () => run('xprop', '-id', windows().Docket, '_NET_WM_STATE'),
    press: (...keys: string[]) => run('xdotool', 'key', ...keys),
    type: (text: string) => run('xdotool', 'type', text),

    /** Opens a terminal, and waits until it has the keyboard. */
    async terminal() {
      const { pid } = spawn('xterm', ['-T', 'terminal', '-geometry', '220x40+0+0', '-e', 'cat'], {
        env,
        stdio: 'ignore',
      });
      docket.onCleanup(() => kill(pid as number));
      await eventually(this.focused).toBe('terminal');
    },
    async focus(title: string) {
      run('wmctrl', '-i', '-a', windows()[title]);
      await eventually(this.focused).toBe(title);
    },

    tray: {
      entries: trayEntries,
      labels: () => trayEntries().map(({ label }) => label),
      click: () => call(trayName(), '/StatusNotifierItem', 'org.kde.StatusNotifierItem.Activate', 0, 0),
      async choose(wanted: string) {
        await eventually(this.labels).toContain(wanted);
        const { id } = trayEntries().find(({ label }) => label === wanted);
        call(trayName(), MENU[0], `${MENU[1]}.Event`, id, '"clicked"', '<0>', 'uint32 0');
      },
    },

    notifications: {
      count: () => Number(run('dunstctl', 'count', 'displayed')),
      click: () => dunst('NotificationAction', 0),
      /** Everything that programs ask the notification server to show from now on, as the bus carried it. */
      async record() {
        const monitor = spawn('dbus-monitor', ["interface='org.freedesktop.Notifications',member='Notify'"], {
          env,
        });
        docket.onCleanup(() => kill(monitor.pid as number));
        let heard = '';
        monitor.stdout.setEncoding('utf8').on('data', (text) => (heard += text));
        await eventually(() => heard).toContain('NameLost');
        return () => [...heard.matchAll(/member=Notify(.*?)array \[/gs)].map(([, words]) => words);
      },
    },
  };
}
