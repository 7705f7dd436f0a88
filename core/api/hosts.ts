import type { Specs } from './spec';

export const hostCommands = {} satisfies Specs;

export const hostQueries = {} satisfies Specs;
