import type { updateCommands, updateQueries } from '#core/api/updates';
import type { App, Feature } from '../app/app';

export function updateFeature(_app: App): Feature<typeof updateCommands, typeof updateQueries> {
  return { commands: {}, queries: {} };
}
