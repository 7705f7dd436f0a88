import { print } from '../../print';
import { deliverableLine } from '../../workers/describe';
import { reachAsPerson } from '../../workers/person';

export async function run(ref: string): Promise<void> {
  print(deliverableLine(await (await reachAsPerson()).send('loadDeliverable', { ref })));
}
