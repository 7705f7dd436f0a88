import { indented } from '#core/agent-text/lines';
import type { ListedItem } from '#core/api/threads';
import { LIST_NAMES } from '#core/lists';
import { print } from '../print';
import { reach, scopeOf } from '../reach';

function entry(item: ListedItem): string {
  const about = [
    item.blocked && 'blocked on you',
    item.stakes !== 'medium' && `${item.stakes} stakes`,
    item.host,
    item.session,
    item.ended && 'ended',
  ];
  const details = [
    item.lean && `lean: ${item.lean}`,
    item.options && `options: ${item.options.join(' | ')}`,
    item.reason && `reason: ${item.reason}`,
    about.filter(Boolean).join(' · '),
  ];
  return `  ${indented([`${item.label}  ${item.text}`, ...details.filter(Boolean)].join('\n'))}`;
}

export async function run(options: { all?: boolean; json?: boolean }): Promise<void> {
  const [app, scope] = await Promise.all([reach(), scopeOf(options)]);
  const items = await app.query('openItems', { scope });
  if (options.json) return console.log(JSON.stringify(items, undefined, 2));
  if (items.length === 0)
    return console.log(options.all ? 'Nothing is open.' : 'Nothing is open in this project. Try --all.');
  for (const [index, item] of items.entries()) {
    const before = items[index - 1];
    if (before?.list !== item.list || before.projectId !== item.projectId) {
      print(options.all ? `${LIST_NAMES[item.list]} in ${indented(item.project)}` : LIST_NAMES[item.list]);
    }
    print(entry(item));
  }
}
