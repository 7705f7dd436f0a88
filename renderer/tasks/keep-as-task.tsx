import type { ReactNode } from 'react';
import type { Item } from '#core/model/item';

/** Turns items into tasks: an icon among a row's tools, or a button on an ended session's group. */
export function KeepAsTask(_props: { items: Item[]; place: 'row' | 'group' }): ReactNode {
  return null;
}
