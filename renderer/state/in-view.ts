import { create } from 'zustand';
import type { Item } from '#core/model/item';

/** The items that have a row in the current view, whether or not it is scrolled into sight. */
export const useInView = create<{ items: Item[] }>(() => ({ items: [] }));
