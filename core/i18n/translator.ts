import type { i18n } from 'i18next';
import { i18nFor, type Translate } from './english';
import type { Language } from './language';

/** Every tool call asks for a translator, and starting i18next is slow. */
const instances = new WeakMap<Language, i18n>();

export function translatorOf(language: Language): Translate {
  const instance = instances.get(language) ?? i18nFor(language.tag, language.strings);
  instances.set(language, instance);
  return (key, values = {}) => instance.t(key, values);
}
