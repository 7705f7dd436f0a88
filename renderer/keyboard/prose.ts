import { SECOND } from '#core/limits';
import { KEYS } from './keys';

const SHORTCUTS = new Set(KEYS.flatMap(([, keys]) => keys.split(' ')));
const PAUSE_MS = SECOND;

/**
 * Tells a sentence from shortcuts. After a click the window has the keyboard, and words meant for the terminal
 * must not answer with their y and n. A sentence starts at a letter that is no shortcut, or at an r that opened
 * no reply, and ends at a pause.
 */
export function proseDetector(): (key: string, at: number, opensReply: boolean) => boolean {
  let until = 0;
  return (key, at, opensReply) => {
    if (key.length > 1) return false;
    const starts = key === 'r' ? !opensReply : /\p{L}/u.test(key) && !SHORTCUTS.has(key);
    if (!starts && at >= until) return false;
    until = at + PAUSE_MS;
    return true;
  };
}
