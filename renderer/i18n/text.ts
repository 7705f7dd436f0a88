import { createInstance } from 'i18next';
import { useTranslation } from 'react-i18next';
import { englishStrings, type TextKey } from '#core/i18n/english';
import { messageOf, Refusal } from '#core/refusal';

export type Translate = (key: TextKey, values?: Record<string, string | number>) => string;

export const i18n = createInstance();
void i18n.init({
  lng: 'en',
  fallbackLng: 'en',
  resources: { en: { translation: englishStrings } },
  keySeparator: false,
  initAsync: false,
  interpolation: { escapeValue: false },
});

/** For code outside a component. A component takes `useText`, so that it follows the language. */
export const t: Translate = (key, values = {}) => i18n.t(key, values);

export const useText = (): Translate => useTranslation(undefined, { i18n }).t;

/** The language tag to give `Intl`. */
export const useLanguage = (): string => useTranslation(undefined, { i18n }).i18n.language;

export function errorText(error: unknown): string {
  return error instanceof Refusal && error.phrase
    ? t(error.phrase.key, error.phrase.values)
    : messageOf(error);
}
