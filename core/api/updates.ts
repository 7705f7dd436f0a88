import type { Specs } from './spec';

export const updateCommands = {} satisfies Specs;

export const updateQueries = {} satisfies Specs;
