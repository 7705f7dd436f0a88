import type { z } from 'zod';

export type Role = 'agent' | 'person' | 'viewer';

/** One command or query: who may send it, what it takes and what it gives. */
export interface Spec {
  roles: readonly Role[];
  input: z.ZodType;
  output: unknown;
  /** It acts on the machine that the app runs on, so no other device may send it. */
  local?: true;
}

export type Specs = Record<string, Spec>;

/** Names a spec's output type. Outputs are Docket's own, so nothing checks them at run time. */
export const returns = <Output = undefined>(): NoInfer<Output> => undefined as Output;

export const AGENT = ['agent'] as const;
export const PERSON = ['person'] as const;
export const PERSON_OR_AGENT = ['person', 'agent'] as const;
export const READERS = ['person', 'viewer'] as const;
export const ANYONE = ['person', 'viewer', 'agent'] as const;
