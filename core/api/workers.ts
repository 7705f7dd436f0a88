import type { Specs } from './spec';

export const workerCommands = {} satisfies Specs;

export const workerQueries = {} satisfies Specs;
