import { print } from '../../print';
import { reachAsPerson } from '../../workers/person';

export async function run(worker: string, options: { evidence?: boolean; session?: string }): Promise<void> {
  const app = await reachAsPerson();
  const { number: version } = (await app.query('review', { worker })).version;
  const part = options.evidence ? 'evidence' : 'report';
  const { session } = await app.send('shareReport', { worker, version, part, session: options.session });
  print(`The ${part} of version ${version} goes to ${session} with its next call or prompt.`);
}
