import { create } from 'zustand';
import { SECOND } from '#core/limits';

export interface Toast {
  text: string;
  /** Smaller lines under the text. */
  notes?: string[];
  tone?: 'error';
  /** Gives the toast an Undo button, which the `u` key presses too. */
  undo?: () => unknown;
}

const SHOWN_MS = 8 * SECOND;
const MOST_SHOWN = 2;

export const useToasts = create<{ toasts: (Toast & { id: number })[] }>(() => ({ toasts: [] }));

let lastId = 0;

export function dismissToast(id: number): void {
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((shown) => shown.id !== id) }));
}

export function toast(next: Toast): void {
  const id = ++lastId;
  useToasts.setState(({ toasts }) => ({
    toasts: [...toasts.filter((shown) => shown.text !== next.text), { ...next, id }].slice(-MOST_SHOWN),
  }));
  setTimeout(() => {
    const underPointer = document.querySelector('.toasts:hover');
    if (underPointer) underPointer.addEventListener('pointerleave', () => dismissToast(id), { once: true });
    else dismissToast(id);
  }, SHOWN_MS);
}
