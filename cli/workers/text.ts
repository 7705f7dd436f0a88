import { text } from 'node:stream/consumers';

/** The words as one text, or standard input for a lone dash. */
export async function textOf(words: string[]): Promise<string> {
  return words.length === 1 && words[0] === '-' ? text(process.stdin) : words.join(' ');
}
