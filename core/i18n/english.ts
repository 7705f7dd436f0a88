import { createInstance } from 'i18next';
import desktop from '#locales/parts/desktop.json';
import hosts from '#locales/parts/hosts.json';
import lead from '#locales/parts/lead.json';
import remote from '#locales/parts/remote.json';
import safety from '#locales/parts/safety.json';
import ship from '#locales/parts/ship.json';
import tasks from '#locales/parts/tasks.json';
import window from '#locales/parts/window.json';
import workers from '#locales/parts/workers.json';

export const englishStrings = {
  ...lead,
  ...hosts,
  ...ship,
  ...window,
  ...desktop,
  ...tasks,
  ...workers,
  ...safety,
  ...remote,
};

type WithoutPlural<Key> = Key extends `${infer Base}_${'one' | 'other'}` ? Base : Key;
export type TextKey = WithoutPlural<keyof typeof englishStrings>;

const instance = createInstance();
void instance.init({
  lng: 'en',
  resources: { en: { translation: englishStrings } },
  keySeparator: false,
  initAsync: false,
  interpolation: { escapeValue: false },
});

export const english = (key: TextKey, values: Record<string, string | number> = {}): string =>
  instance.t(key, values);
