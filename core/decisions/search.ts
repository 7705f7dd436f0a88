import Fuse from 'fuse.js';
import type { Decision } from '../api/decisions';
import { folded } from '../folded';
import { numberIn } from '../labels';

const wordsOf = ({ asked, text }: Decision): string => folded([asked.text, asked.lean, text].join(' '));
/** Fuzzy matching is slow, so it reads only the newest decisions. */
const FUZZY_REACH = 2_000;

/**
 * The decisions that a label names or that hold every word, in the order given. Failing that, those
 * that hold most of the words or something like them, best first.
 */
export function searchDecisions(decisions: Decision[], query: string): Decision[] {
  const number = numberIn(query);
  const words = folded(query)
    .split(/[\s?,;"“”]+/)
    .filter(Boolean);
  const exact = decisions.filter((decision) => {
    const text = wordsOf(decision);
    return decision.item === number || words.every((word) => text.includes(word));
  });
  if (exact.length > 0) return exact;

  const recent = decisions.slice(0, FUZZY_REACH);
  const fuse = new Fuse(recent.map(wordsOf), { threshold: 0.2, ignoreLocation: true });
  const telling = words.filter((word) => word.length > 3).slice(0, 12);
  const hits = new Map<number, number>();
  for (const { refIndex } of telling.flatMap((word) => fuse.search(word)))
    hits.set(refIndex, (hits.get(refIndex) ?? 0) + 1);
  return [...hits]
    .filter(([, count]) => count * 2 >= telling.length)
    .sort(([a, countA], [b, countB]) => countB - countA || a - b)
    .flatMap(([index]) => recent[index] ?? []);
}
