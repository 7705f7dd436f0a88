import { z } from 'zod';
import * as generous from '../generous';
import { LIMITS } from '../limits';
import { messageOf } from '../refusal';
import { MOST_ITEMS } from './model';

const MOST_OF_A_KIND = 50;

const filled = (most: number): z.ZodType<string | undefined> =>
  generous
    .text(most)
    .transform((text) => text || undefined)
    .optional();
const [short, long] = [filled(LIMITS.title), filled(LIMITS.itemText)];
const name = generous.filledText(LIMITS.title);
const flag = generous.boolean.optional();
const some = <Entry>(entry: z.ZodType<Entry>): z.ZodType<Entry[]> =>
  generous.array(entry, MOST_OF_A_KIND).default([]);

const item = generous
  .object({
    ...{ id: short, kind: short, title: generous.filledText(LIMITS.itemText), status: short, source: short },
    ...{ link: long, url: long, note: long, attention: flag, needsAttention: flag },
  })
  .transform(({ url, needsAttention, ...given }) => ({
    ...given,
    kind: given.kind ?? 'other',
    link: given.link ?? url,
    attention: given.attention ?? needsAttention ?? false,
  }));

/** A failure that went unnoticed would report items as removed, so every usual way to say it counts. */
const source = z.preprocess(
  (value) => (typeof value === 'string' ? { name: value } : value),
  generous
    .object({ name, ok: flag, failed: flag, status: short, error: long })
    .transform(({ name, ok, failed, status = '', error }) => ({
      name,
      ok: ok ?? !(failed ?? (error !== undefined || /fail|error|unavailable|partial|time/i.test(status))),
      error,
    })),
);

const content = generous
  .object({
    title: name,
    summary: long,
    highlights: some(generous.filledText(LIMITS.itemText)),
    metrics: some(generous.object({ label: name, value: name })),
    sources: some(source),
    sections: some(generous.object({ title: name, items: generous.array(item, MOST_ITEMS).default([]) })),
    items: z.never('must be inside sections: [{ title, items }]').optional(),
  })
  .refine(
    ({ sections }) => sections.flatMap(({ items }) => items).length <= MOST_ITEMS,
    `is over the limit of ${MOST_ITEMS} items; keep those that matter most`,
  );
export type DigestContent = z.output<typeof content>;

/** A digest as an agent sends it: JSON text, perhaps in a code fence, or the object itself. */
export const digestInput: z.ZodType<DigestContent> = z.preprocess((given, context) => {
  try {
    if (given === undefined) context.addIssue('is missing; the guide action gives its shape');
    return typeof given === 'string' ? JSON.parse(given.trim().replace(/^```\w*|```$/g, '')) : given;
  } catch (error) {
    context.addIssue(`is not valid JSON (${messageOf(error)}); the guide action gives its shape`);
    return given;
  }
}, content);
