import type { Item } from '#core/model/item';
import { UNFILED } from '#core/model/project';
import { addItem, type NewItem } from '#core/threads/items';
import type { App } from './app';

/** Docket's own word to the person: a Verify item that belongs to no session. */
export function postNotice({ store }: App, notice: Pick<NewItem, 'text' | 'open' | 'stakes'>): Promise<Item> {
  return store.change(UNFILED.id, (draft) => addItem(draft, { ...notice, list: 'V' }));
}
