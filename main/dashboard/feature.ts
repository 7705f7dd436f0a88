import type { dashboardCommands, dashboardQueries } from '#core/api/dashboard';
import type { App, Feature } from '../app/app';

export function dashboardFeature(_app: App): Feature<typeof dashboardCommands, typeof dashboardQueries> {
  return { commands: {}, queries: {} };
}
