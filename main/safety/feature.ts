import type { safetyCommands, safetyQueries } from '#core/api/safety';
import type { App, Feature } from '../app/app';

export function safetyFeature(_app: App): Feature<typeof safetyCommands, typeof safetyQueries> {
  return { commands: {}, queries: {} };
}
