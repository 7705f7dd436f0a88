import { create } from 'zustand';
import { persist } from 'zustand/middleware';

const REMEMBERED = 1_000;

/** Answers whose receipts the person has put away. They stay in their outbox. */
export const useDismissed = create(
  persist(() => ({ answers: [] as string[] }), { name: 'dismissed-receipts' }),
);

export const dismissReceipts = (ids: string[]): void =>
  void useDismissed.setState(({ answers }) => ({
    answers: [...answers, ...ids].slice(-Math.max(REMEMBERED, ids.length)),
  }));

export const restoreReceipts = (ids: string[]): void =>
  void useDismissed.setState(({ answers }) => ({ answers: answers.filter((id) => !ids.includes(id)) }));
