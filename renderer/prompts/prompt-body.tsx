import type { ReactNode } from 'react';
import type { Item } from '#core/model/item';

/** The detail and extra actions of a row that is one of the host's own prompts. */
export function PromptBody(_props: { item: Item }): ReactNode {
  return null;
}
