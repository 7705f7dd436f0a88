import { createInstance, type i18n } from 'i18next';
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

export type Translate = (key: TextKey, values?: Record<string, string | number>) => string;

export function i18nFor(tag: string, strings: Record<string, string>): i18n {
  const instance = createInstance();
  void instance.init({
    lng: tag,
    fallbackLng: 'en',
    resources: {
      en: { translation: englishStrings },
      [tag]: { translation: tag === 'en' ? { ...englishStrings, ...strings } : strings },
    },
    keySeparator: false,
    initAsync: false,
    interpolation: { escapeValue: false },
  });
  return instance;
}

const instance = i18nFor('en', {});

export const english: Translate = (key, values = {}) => instance.t(key, values);
