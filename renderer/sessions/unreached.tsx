import type { ReactNode } from 'react';
import type { Answer } from '#core/model/answer';
import type { Item } from '#core/model/item';

/** What to do about a queued answer that its live agent has not picked up. */
export function Unreached(_props: { item: Item; answer: Answer }): ReactNode {
  return null;
}
