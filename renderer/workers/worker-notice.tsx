import type { ReactNode } from 'react';
import type { Item } from '#core/model/item';

/** The buttons of an item that calls the person to a worker. */
export function WorkerNotice(_props: { item: Item }): ReactNode {
  return null;
}
