import { label, parse } from '#core/generous';
import { Refusal } from '#core/refusal';
import { reachAsPerson } from '../../workers/person';
import { type StartOptions, startWorker } from '../../workers/start';
import { textOf } from '../../workers/text';

export async function run(words: string[], options: StartOptions & { item?: string }): Promise<void> {
  const app = await reachAsPerson();
  const item = options.item === undefined ? undefined : parse(label, options.item);
  const task = await textOf(words);
  if (!task.trim() && item === undefined)
    throw new Refusal('Give the worker a task: docket spawn "Fix the failing test".');
  await startWorker(app, { task, item }, options);
}
