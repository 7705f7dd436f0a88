import type { TextKey } from './i18n/english';

/** A sentence that is not yet in any language. Values named `label` or `actual` are English labels. */
export interface Phrase {
  key: TextKey;
  values?: Record<string, string | number>;
}

/**
 * An expected "no" that names its cause. Nothing has changed when one is thrown.
 * The message is English; those that the person can meet in the window carry a phrase too.
 */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly phrase?: Phrase,
  ) {
    super(message);
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
