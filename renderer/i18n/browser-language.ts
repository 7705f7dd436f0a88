import { type LocaleFile, languageOf } from '#core/i18n/language';
import { lineageOf } from '#core/i18n/tags';
import { speak } from './text';

const FILES = import.meta.glob<LocaleFile>(['../../locales/*.json', '!**/en.json'], { import: 'default' });

/** A browser that is not signed in is told no setting, so it speaks its own language until the result is called. */
export function speakBrowserLanguage(): () => void {
  const [tag = 'en'] = lineageOf(navigator.language);
  let wanted = true;
  void FILES[`../../locales/${tag}.json`]?.().then((file) => wanted && speak(languageOf(tag, () => [file])));
  return () => {
    wanted = false;
  };
}
