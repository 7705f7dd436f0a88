import { labelOf } from '#core/labels';
import type { Item } from '#core/model/item';
import { useSettingsView } from '../state/settings';

/** An item's label with the letter that the person sees. */
export function useLabel(): (item: Pick<Item, 'list' | 'number'>) => string {
  const letters = useSettingsView((view) => view.language.letters);
  return (item) => labelOf(item, letters);
}
