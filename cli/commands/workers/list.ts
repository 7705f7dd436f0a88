import { print } from '../../print';
import { scopeOf } from '../../reach';
import { workerText } from '../../workers/describe';
import { reachAsPerson } from '../../workers/person';

export async function run(options: { all?: boolean; json?: boolean }): Promise<void> {
  const app = await reachAsPerson();
  const rows = await app.query('workers', { scope: await scopeOf(options) });
  if (options.json) return console.log(JSON.stringify(rows, undefined, 2));
  print(rows.map(workerText).join('\n') || 'There are no workers here. `docket spawn TASK` starts one.');
}
