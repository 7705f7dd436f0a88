import type { i18n } from 'i18next';
import { i18nFor, type Translate } from './english';
import type { Language } from './language';

/** An i18next instance that is ready at once, for `I18nextProvider`. */
export const i18nOf = ({ tag, strings }: Language): i18n => i18nFor(tag, strings);

export function translatorOf(language: Language): Translate {
  const instance = i18nOf(language);
  return (key, values = {}) => instance.t(key, values);
}
