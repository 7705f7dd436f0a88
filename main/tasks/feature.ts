import type { taskCommands, taskQueries } from '#core/api/tasks';
import type { App, Feature } from '../app/app';

export function taskFeature(_app: App): Feature<typeof taskCommands, typeof taskQueries> {
  return { commands: {}, queries: {} };
}
