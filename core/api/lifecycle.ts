import { z } from 'zod';
import { ANYONE, PERSON, returns, type Specs } from './spec';

export interface About {
  version: string;
  pid: number;
  port: number;
  /** `standIn` is a `serve` that a bridge started, which gives way to the desktop app. */
  kind: 'desktop' | 'serve' | 'standIn';
}

export const lifecycleCommands = {
  /** Shows the window with the keyboard in it, or toggles it. */
  summon: { roles: PERSON, local: true, input: z.object({ toggle: z.boolean() }), output: returns() },
  /** Stops the app. With `stayQuit`, no bridge starts it again before the next login. */
  quit: { roles: PERSON, local: true, input: z.object({ stayQuit: z.boolean() }), output: returns() },
} satisfies Specs;

export const lifecycleQueries = {
  about: { roles: ANYONE, input: z.object({}), output: returns<About>() },
} satisfies Specs;
