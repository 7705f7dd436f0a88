import type { LocaleFile } from '../core/i18n/language';

/**
 * The file with English's keys, in English's order. A string whose English has changed is no longer ready,
 * and the file is no readier than its strings. A `partial` file gains no keys: it holds only what differs.
 */
export function aligned(
  tag: string,
  english: Record<string, string>,
  file: LocaleFile | undefined,
  partial: boolean,
): LocaleFile;
