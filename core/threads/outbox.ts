import { type Answer, isQueued } from '../model/answer';
import type { Draft } from '../store/draft';

type Route = NonNullable<Answer['repeatIn']>[number];

export interface Delivery {
  fresh: Answer[];
  /** Delivered before, by a route that may have led nowhere. */
  repeated: Answer[];
}

/** The queued answers that are past their hold, oldest first. */
export function outbox(answers: readonly Answer[], session: string, now: number): Answer[] {
  return answers.filter(
    (answer) => answer.session === session && isQueued(answer) && (answer.heldUntil ?? now) <= now,
  );
}

export function markDelivered(draft: Draft, answer: Answer, repeatIn: Route[]): Answer {
  const item = draft.items.get(answer.item);
  const othersQueued = draft.answers.rows.some(
    (other) => other.item === answer.item && other !== answer && isQueued(other),
  );
  if (item?.state === 'answered' && !othersQueued)
    draft.items.put({ ...item, state: 'settled', closedAt: draft.now });
  return draft.answers.put({
    ...answer,
    deliveredAt: draft.now,
    repeatIn: repeatIn.length ? repeatIn : undefined,
  });
}

/**
 * Drains a session's outbox. Writing a result proves nothing, since the call may be dead or a
 * subagent's, so each answer is owed once more to the next result and once more to the next hook.
 */
export function deliver(draft: Draft, session: string, route: Route): Delivery {
  const repeated = draft.answers
    .where((answer) => answer.session === session && answer.repeatIn?.includes(route))
    .map((answer) => {
      const left = answer.repeatIn?.filter((other) => other !== route);
      return draft.answers.put({ ...answer, repeatIn: left?.length ? left : undefined });
    });
  const fresh = outbox(draft.answers.rows, session, draft.now).map((answer) =>
    markDelivered(draft, answer, ['result', 'hook']),
  );
  return { fresh, repeated };
}
