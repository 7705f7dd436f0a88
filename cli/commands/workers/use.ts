import { print } from '../../print';
import { scopeOf } from '../../reach';
import { reachAsPerson } from '../../workers/person';
import { type StartOptions, startWorker } from '../../workers/start';

interface Options extends StartOptions {
  session?: string;
  spawn?: string;
  cancel?: boolean;
}

export async function run(name: string, options: Options): Promise<void> {
  const app = await reachAsPerson();
  const { ref, queuedFor } = await app.query('deliverable', { ref: name });
  if (options.spawn !== undefined)
    return startWorker(app, { task: options.spawn, deliverable: ref }, options);
  if (options.cancel) {
    await app.send('withdrawDeliverable', { ref });
    return print(queuedFor.length > 0 ? `${ref} will not be sent.` : `${ref} was not waiting to be sent.`);
  }
  const { session } = await app.send('useDeliverable', {
    ref,
    session: options.session,
    scope: await scopeOf({}),
  });
  print(`${ref} goes to ${session} with your next prompt there.`);
}
