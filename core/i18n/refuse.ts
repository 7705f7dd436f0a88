import { type Phrase, Refusal } from '../refusal';
import { english } from './english';

/** A refusal that the window can show in the person's language. */
export const refusal = (key: Phrase['key'], values?: Phrase['values']): Refusal =>
  new Refusal(english(key, values), { key, values });
