import { createInstance, type i18n } from 'i18next';
import englishStrings from '#locales/en.json';

export { englishStrings };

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
