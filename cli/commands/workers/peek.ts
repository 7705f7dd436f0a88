import { print } from '../../print';
import { reachAsPerson } from '../../workers/person';

export async function run(worker: string, { events }: { events?: boolean }): Promise<void> {
  const app = await reachAsPerson();
  if (!events) return print(await app.query('workerScreen', { worker }));
  for (const event of await app.query('workerEvents', { worker })) console.log(JSON.stringify(event));
}
