import type { digestCommands, digestQueries } from '#core/api/digests';
import type { App, Feature } from '../app/app';

export function digestFeature(_app: App): Feature<typeof digestCommands, typeof digestQueries> {
  return { commands: {}, queries: {} };
}
