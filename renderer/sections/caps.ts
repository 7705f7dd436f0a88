import type { List } from '#core/lists';
import { DEFAULT_SETTINGS, type Settings } from '#core/settings/schema';
import type { Thread } from './threads';

/** The most rows that a section adds at a time, so that a flood of new items cannot stall the window. */
export const PAGE = 100;

export interface Capped {
  shown: Thread[];
  /** How many are behind "+N more". */
  more: number;
}

/** Each list's first few threads and the exempt ones, in their order, with `pages` more unfolded. */
export function capped(threads: Thread[], caps: Settings['caps'], pages: number): Capped {
  const counts: Partial<Record<List, number>> = {};
  let exemptions = PAGE;
  let unfolded = pages * PAGE;
  const shown = threads.filter(({ item: { list }, exempt }) => {
    counts[list] = (counts[list] ?? 0) + 1;
    const cap = caps[list] ?? DEFAULT_SETTINGS.caps[list] ?? PAGE;
    return counts[list] <= cap || (exempt && exemptions-- > 0) || unfolded-- > 0;
  });
  return { shown, more: threads.length - shown.length };
}
