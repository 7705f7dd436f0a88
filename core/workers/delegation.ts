// What becomes of the task or Later item that a worker was started on.
import { refusal } from '../i18n/refuse';
import { labelOf } from '../labels';
import type { Session } from '../model/session';
import type { Draft } from '../store/draft';
import { changeItem, closeItem } from '../threads/items';
import type { Worker } from './worker';

const reasonFor = (worker: string | undefined): string => `Delegated to ${worker}`;

/** A Later item waits on the worker, so that its own agent does not start it too. */
export function delegateItem(draft: Draft, number: number, session: Session): void {
  const item = draft.items.get(number);
  if (!item) throw refusal('refusal.noItem', { label: number });
  if (item.state !== 'open' || item.list !== 'L')
    throw refusal('worker.refusal.item', { label: labelOf(item) });
  changeItem(draft, item, { label: number, list: 'W', reason: reasonFor(session.worker) });
}

/** Ends the delegation, unless the item has moved on since. */
export function settleItem(
  draft: Draft,
  worker: Pick<Worker, 'id' | 'item' | 'session'>,
  done: boolean,
): void {
  const item = draft.items.get(worker.item);
  if (item?.state !== 'open' || item.list !== 'W' || item.reason !== reasonFor(worker.id)) return;
  const back = changeItem(draft, item, { label: item.number, list: 'L', reason: '' });
  if (done) closeItem(draft, back, 'done');
}
