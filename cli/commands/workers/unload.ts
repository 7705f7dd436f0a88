import { reachAsPerson } from '../../workers/person';

export async function run(ref: string): Promise<void> {
  await (await reachAsPerson()).send('unloadDeliverable', { ref });
  console.log('Unloaded. It stays saved.');
}
