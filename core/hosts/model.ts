import { z } from 'zod';

/** Marks an item as one of the host's own dialogs, shown as a row. */
export const hostPromptSchema = z.object({ kind: z.enum(['question', 'permission']) });

/** What hooks have told of a session. */
export const hostStateSchema = z.object({
  /** An answer will wake the agent, so it can end its turn rather than wait again. */
  wakeable: z.boolean().optional(),
});
