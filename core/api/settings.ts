import type { Specs } from './spec';

export const settingsCommands = {} satisfies Specs;

export const settingsQueries = {} satisfies Specs;
