import type { Specs } from './spec';

export const taskCommands = {} satisfies Specs;

export const taskQueries = {} satisfies Specs;
