import { globalShortcut } from 'electron';
import type { Mirror } from './mirror';

export interface Hotkey {
  /** False while the system refuses the keys, as it does when another program has them. */
  works: boolean;
  /** While held, the keys reach the window like any others. */
  hold(held: boolean): void;
}

export function bindHotkey(mirror: Mirror, onPress: () => void, onBound: (works: boolean) => void): Hotkey {
  let held = false;

  function bind(): void {
    const keys = mirror.view.settings.hotkey;
    globalShortcut.unregisterAll();
    hotkey.works = keys === '' || globalShortcut.register(keys, onPress);
    if (held) globalShortcut.unregisterAll();
  }

  const hotkey: Hotkey = {
    works: true,
    hold(next) {
      if (held === next) return;
      held = next;
      bind();
    },
  };
  mirror.watchSetting('hotkey', () => {
    bind();
    onBound(hotkey.works);
  });
  return hotkey;
}
