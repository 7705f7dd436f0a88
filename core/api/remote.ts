import type { Specs } from './spec';

export const remoteCommands = {} satisfies Specs;

export const remoteQueries = {} satisfies Specs;
