import { z } from 'zod';
import { releaseSchema } from '../updates/model';
import { PERSON, returns, type Specs } from './spec';

export const updateCommands = {
  /** Posts a new version's Verify item, once. Gives the item's number if this was the first word of it. */
  announceRelease: {
    roles: PERSON,
    local: true,
    input: releaseSchema.extend({ selfUpdating: z.boolean() }),
    output: returns<{ item?: number }>(),
  },
} satisfies Specs;

export const updateQueries = {} satisfies Specs;
