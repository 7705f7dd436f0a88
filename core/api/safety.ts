import type { Specs } from './spec';

export type KeyPlace = 'file' | 'keychain';

export const safetyCommands = {} satisfies Specs;

export const safetyQueries = {} satisfies Specs;
