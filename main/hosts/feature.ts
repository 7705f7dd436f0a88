import type { hostCommands, hostQueries } from '#core/api/hosts';
import type { App, Feature } from '../app/app';

export function hostFeature(_app: App): Feature<typeof hostCommands, typeof hostQueries> {
  return { commands: {}, queries: {} };
}
