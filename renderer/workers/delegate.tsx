import type { ReactNode } from 'react';
import type { Item } from '#core/model/item';

/** Starts a worker on a Later item or a task: an icon among a row's tools. */
export function Delegate(_props: { item: Item }): ReactNode {
  return null;
}
