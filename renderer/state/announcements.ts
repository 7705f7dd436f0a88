import { create } from 'zustand';

const KEPT = 3;

export const useAnnouncements = create<{ lines: { id: number; text: string }[] }>(() => ({ lines: [] }));

/** Says something to a screen reader alone. */
export function announce(text: string): void {
  useAnnouncements.setState(({ lines }) => ({
    lines: [...lines, { id: (lines.at(-1)?.id ?? 0) + 1, text }].slice(-KEPT),
  }));
}
