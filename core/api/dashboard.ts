import type { Specs } from './spec';

export const dashboardCommands = {} satisfies Specs;

export const dashboardQueries = {} satisfies Specs;
