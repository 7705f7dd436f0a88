import { excerpt } from '#core/agent-text/lines';
import { print } from '../../print';
import { deliverableLine } from '../../workers/describe';
import { reachAsPerson } from '../../workers/person';

export async function run(words: string[], { json }: { json?: boolean }): Promise<void> {
  const rows = await (await reachAsPerson()).query('deliverables', { query: words.join(' ') });
  if (json) return console.log(JSON.stringify(rows, undefined, 2));
  if (rows.length === 0)
    return print(
      words.length > 0 ? 'No deliverable matches.' : 'Nothing is saved. `docket save` keeps a text.',
    );
  for (const row of rows) {
    print(deliverableLine(row));
    for (const line of row.matches ?? []) print(`    ${excerpt(line, 160)}`);
  }
}
