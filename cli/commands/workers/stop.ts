import { print } from '../../print';
import { workerText } from '../../workers/describe';
import { reachAsPerson } from '../../workers/person';

export async function run(worker: string): Promise<void> {
  print(workerText(await (await reachAsPerson()).send('stopWorker', { worker })));
}
