import { print } from '../../print';
import { deliverableLine, reportText } from '../../workers/describe';
import { reachAsPerson } from '../../workers/person';

export async function run(ref: string, { body }: { body?: boolean }): Promise<void> {
  const deliverable = await (await reachAsPerson()).query('deliverable', { ref });
  if (!body) print(`${deliverableLine(deliverable)}\n\n${reportText(deliverable)}`);
  else if (process.stdout.isTTY) print(deliverable.body);
  else process.stdout.write(deliverable.body);
}
