import { labelOf } from '#core/labels';
import type { Item } from '#core/model/item';

/** An item's label with the letter that the person sees. */
export function useLabel(): (item: Pick<Item, 'list' | 'number'>) => string {
  return labelOf;
}
