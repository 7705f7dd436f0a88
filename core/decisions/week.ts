import type { Decision, WeekFigures } from '../api/decisions';

const tookLean = ({ verdict, text, asked }: Decision): boolean =>
  verdict === 'yes' || (verdict === 'option' && text === asked.lean);

/** The time that a session spent blocked. One wait can cover several items, so overlaps count once. */
function blockedMs(decisions: Decision[]): number {
  const coveredTo = new Map<string | undefined, number>();
  const spans = decisions.map(({ session, at, blockedMs = 0 }) => ({
    session,
    from: at - blockedMs,
    to: at,
  }));
  let total = 0;
  for (const { session, from, to } of spans.sort((a, b) => a.from - b.from)) {
    const start = Math.max(from, coveredTo.get(session) ?? from);
    total += Math.max(to - start, 0);
    coveredTo.set(session, Math.max(start, to));
  }
  return total;
}

export function weekFigures(decisions: Decision[]): WeekFigures {
  const standing = decisions.filter((decision) => !decision.corrected);
  const withLean = standing.filter(
    ({ asked, source }) =>
      asked.list === 'Q' && asked.lean !== undefined && source !== 'rule' && source !== 'press',
  );
  return {
    decisions: standing.length,
    leansOffered: withLean.length,
    leansAccepted: withLean.filter(tookLean).length,
    blockedMs: blockedMs(decisions),
  };
}
