import { z } from 'zod';
import { LIMITS } from '../limits';

/** Strict, so that a misspelt key cannot quietly change what a worker may do. */
export const kindFileSchema = z.strictObject({
  description: z.string().max(LIMITS.title).default(''),
  readOnly: z.boolean().default(true),
  /** The default is a worktree for a kind that writes. */
  worktree: z.boolean().optional(),
  instructions: z.string().max(LIMITS.reply).default(''),
});

/** A worker's intent and authority. */
export interface Kind extends Required<z.infer<typeof kindFileSchema>> {
  name: string;
}

export const BUILT_IN_KINDS: Kind[] = [
  {
    name: 'patcher',
    description: 'Writes, in its own git worktree',
    readOnly: false,
    worktree: true,
    instructions: 'Make the smallest change that does the task, and check that it works.',
  },
  {
    name: 'scout',
    description: 'Reads the checkout, and changes nothing',
    readOnly: true,
    worktree: false,
    instructions: 'Investigate and report. Back each finding with a file and line.',
  },
];
