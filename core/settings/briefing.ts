import type { Language } from '../i18n/language';
import { languageName } from '../i18n/tags';
import type { Voice } from '../i18n/voice';
import { LISTS } from '../lists';
import type { Settings } from './schema';

const REWRITE = ' Rewrite your open items to match.';
const BACK_TO_PLAIN = 'Write items plainly again, in English.';
const LENGTH = ' Aim for at most these words per item: ';

function styleOf({ tag, letters }: Language, voice: Voice | undefined): string {
  const sentences: string[] = [];
  if (!/^en\b/.test(tag)) sentences.push(`Write items in ${languageName(tag, 'en')}.`);
  const seen = LISTS.filter((list) => (letters[list] ?? list) !== list).map(
    (list) => `${list}=${letters[list]}`,
  );
  if (seen.length > 0)
    sentences.push(`The person sees these letters: ${seen.join(' ')}. Send the English ones.`);
  if (voice) {
    const parts = Object.entries(voice.lists).map(([list, character]) => `${list} items as ${character}`);
    if (voice.overall) parts.unshift(`items as ${voice.overall}`);
    sentences.push(`Voice ${parts.join('; ')}. A voice never changes facts, commands or labels.`);
  }
  return sentences.join(' ').replace(/\s+/g, ' ');
}

/**
 * What an agent is told of language, letters, voice and length: nothing while all are the defaults.
 * While they stand it equals `earlier`, what that agent was last told, so it is said once.
 */
export function briefingOf(
  { targetWords }: Settings,
  language: Language,
  voice: Voice | undefined,
  earlier: string | undefined,
  hasOpenItems: () => boolean,
): string {
  const targets = Object.entries(targetWords).filter(([, words]) => words > 0);
  const length =
    targets.length > 0 ? `${LENGTH}${targets.map((target) => target.join(' ')).join(', ')}.` : '';
  const earlierStyle = ` ${earlier ?? ''}`.split(LENGTH)[0]?.replace(REWRITE, '').trim() ?? '';
  const style = styleOf(language, voice) || (earlierStyle && BACK_TO_PLAIN);
  if (style !== earlierStyle) return `${style}${hasOpenItems() ? REWRITE : ''}${length}`;
  return earlier?.replace(REWRITE, '') === `${style}${length}`.trim() ? earlier : `${style}${length}`.trim();
}
