import type { Translate } from '../i18n/english';
import { labelOf } from '../labels';
import type { Item } from '../model/item';
import type { Draft } from '../store/draft';
import { answerItem } from '../threads/answering';
import { addItem } from '../threads/items';

/** A rule takes only an agent's own low-stakes question with a lean: never a request, a confirm or a host's prompt. */
export const ruleMayAnswer = (item: Item): boolean =>
  item.state === 'open' &&
  item.list === 'Q' &&
  item.stakes === 'low' &&
  item.lean !== undefined &&
  !item.prompt;

/** Goes ahead on the lean, and puts that before the person in Verify. */
export function goAheadOnLean(draft: Draft, { number, rev }: Item, t: Translate): void {
  const item = draft.items.get(number);
  if (item?.rev !== rev || !ruleMayAnswer(item)) return;
  answerItem(draft, { item: number, rev, verdict: 'yes' }, 'rule');
  const text = t('notice.ruleDecided', { label: labelOf(item), lean: item.lean ?? '', text: item.text });
  addItem(draft, { list: 'V', text, session: item.session, stakes: 'low' });
}
