import type { Specs } from './spec';

export const digestCommands = {} satisfies Specs;

export const digestQueries = {} satisfies Specs;
