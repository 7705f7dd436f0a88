import { z } from 'zod';
import { LISTS, type List } from '../lists';

const character = z.string().min(1).max(500);
const mark = z.union([
  z.object({ text: z.string().min(1).max(12) }),
  z.object({
    picture: z.string().regex(/^[\w-]+\.(svg|png)$/, 'expected an SVG or PNG file beside the cast'),
  }),
]);

/** One file in `locales/voices/`. */
export const castSchema = z
  .object({
    name: z.string().min(1).max(60),
    overall: character.optional(),
    lists: z.partialRecord(z.enum(LISTS), character).default({}),
    marks: z.object({ yes: mark, no: mark }).optional(),
  })
  .refine((cast) => cast.overall || Object.keys(cast.lists).length > 0, 'expected overall or lists');
export type Cast = z.infer<typeof castSchema>;

/** What stands on a yes or no button in place of its tick or cross. A picture is a `data:` URL. */
export type Mark = z.infer<typeof mark>;

/** Who the agent writes items as. */
export interface Voice {
  overall?: string;
  lists: Partial<Record<List, string>>;
  marks?: { yes: Mark; no: Mark };
}
