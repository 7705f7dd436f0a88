import type { Specs } from './spec';

export const safetyCommands = {} satisfies Specs;

export const safetyQueries = {} satisfies Specs;
