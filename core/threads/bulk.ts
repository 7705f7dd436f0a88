import { SETTLING_MS } from '../limits';
import { type Item, isHighStakes } from '../model/item';

export interface Skipped {
  item: number;
  label: string;
  /** The message is `skipped.<why>`. */
  why: 'stakes' | 'fresh' | 'prompt';
}

/** Why an answer that does not name this item must pass over it. */
export function whySkipped(item: Item, now: number): Skipped['why'] | undefined {
  if (item.prompt) return 'prompt';
  if (isHighStakes(item)) return 'stakes';
  return now - (item.rewordedAt ?? item.createdAt) < SETTLING_MS ? 'fresh' : undefined;
}
