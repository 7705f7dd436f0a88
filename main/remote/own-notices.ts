// A window that shows another machine's docket still has to pass on what its own Docket says: an update, or damage.
import type { AppEvent } from '#core/api/events';
import type { Item } from '#core/model/item';
import { UNFILED } from '#core/model/project';
import { closeItem } from '#core/threads/items';
import type { App } from '../app/app';

const isNotice = ({ project, list, session }: Item): boolean =>
  project === UNFILED.id && list === 'V' && session === undefined;

const isOpenNotice = (item: Item): boolean => isNotice(item) && item.state === 'open';

export const ownNotices = ({ store }: App): Item[] => store.get(UNFILED.id).items.filter(isOpenNotice);

export const changesNotices = (event: AppEvent): boolean =>
  event.type === 'patch' && event.patch.items.put.some(isNotice);

export const dismissNotice = ({ store }: App, number: number): Promise<void> =>
  store.change(UNFILED.id, (draft) => {
    const item = draft.items.get(number);
    if (item && isOpenNotice(item)) closeItem(draft, item, 'done');
  });
