import { print } from '../../print';
import { deliverableLine, reportText } from '../../workers/describe';
import { printExact } from '../../workers/exact';
import { reachAsPerson } from '../../workers/person';

export async function run(ref: string, { body, patch }: { body?: boolean; patch?: boolean }): Promise<void> {
  const app = await reachAsPerson();
  if (patch) return printExact(Buffer.from(await app.query('deliverablePatch', { ref }), 'base64'));
  const deliverable = await app.query('deliverable', { ref });
  if (body) printExact(deliverable.body);
  else print(`${deliverableLine(deliverable)}\n\n${reportText(deliverable)}`);
}
