import type { remoteCommands, remoteQueries } from '#core/api/remote';
import type { App, Feature } from '../app/app';

export function remoteFeature(_app: App): Feature<typeof remoteCommands, typeof remoteQueries> {
  return { commands: {}, queries: {} };
}
