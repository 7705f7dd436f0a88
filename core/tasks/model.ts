import { z } from 'zod';

/** What an item in list T has beyond its title, which is the item's text. */
export const taskSchema = z.object({
  claim: z.object({ session: z.string(), until: z.number() }).optional(),
});
