import type { workerCommands, workerQueries } from '#core/api/workers';
import type { App, Feature } from '../app/app';

export function workerFeature(_app: App): Feature<typeof workerCommands, typeof workerQueries> {
  return { commands: {}, queries: {} };
}
