import { create } from 'zustand';
import type { Item } from '#core/model/item';

/** The items that have a row in the current view: all that a bulk answer may cover. */
export const useInView = create<{ items: Item[] }>(() => ({ items: [] }));
