import type { Scratch } from '../support/scratch';

export interface Figure {
  what: string;
  docket: string;
  /** A peer or a baseline, from the same run. */
  beside?: string;
  goal: string;
  met: boolean;
}

export type Measure = (newHome: () => Scratch) => Promise<Figure[]>;

/** Milliseconds on the wall clock, so that a page's time compares with this process's. */
export const now = () => performance.timeOrigin + performance.now();

export async function timed(action: () => Promise<unknown>) {
  const began = now();
  await action();
  return now() - began;
}

export async function sample(count: number, once: (turn: number) => Promise<number>) {
  const samples: number[] = [];
  for (let turn = 0; turn < count; turn++) samples.push(await once(turn));
  return samples;
}

export const median = (samples: number[]) => samples.toSorted((a, b) => a - b)[samples.length >> 1];

export const figure = (value: number, digits = 0) =>
  value.toLocaleString('en-US', { minimumFractionDigits: digits, maximumFractionDigits: digits });

export const ms = (value: number) => `${figure(value, value < 100 ? 1 : 0)} ms`;

export const times = (ratio: number) => `${figure(ratio, ratio < 10 ? 2 : 0)} times`;
