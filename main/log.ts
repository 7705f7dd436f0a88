import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Counts, ids, labels and names of things. Never what an agent or the person wrote. */
export type Facts = Record<string, string | number | boolean | undefined>;

export interface Log {
  info(event: string, facts?: Facts): void;
  error(event: string, error: unknown): void;
}

const MAX_BYTES = 1_000_000;
const SECRET_NAME = /token|secret|password|authorization|text|title|reply|words/i;
/** One short word: too plain to be a sentence, too short to be a token. */
const PLAIN_VALUE = /^[\w.:@/+-]{0,31}$/;

export function logPath(home: string): string {
  return join(home, 'logs', 'docket.log');
}

/** One JSON object a line. A full file becomes `docket.log.1`, in place of the one before. */
export function createLog(home: string): Log {
  const path = logPath(home);

  function write(level: keyof Log, event: string, details: object): void {
    const line = JSON.stringify({ time: new Date().toISOString(), level, event, ...details });
    try {
      mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) >= MAX_BYTES) renameSync(path, `${path}.1`);
      appendFileSync(path, `${line}\n`, { mode: 0o600 });
    } catch {
      // A full disk must not turn the report of one failure into a second.
    }
  }

  return {
    info: (event, facts = {}) => write('info', event, screen(facts)),
    error: (event, error) => write('error', event, describe(error)),
  };
}

function screen(facts: Facts): Facts {
  const safe = (name: string, value: Facts[string]): boolean =>
    typeof value !== 'string' || (!SECRET_NAME.test(name) && PLAIN_VALUE.test(value));
  return Object.fromEntries(
    Object.entries(facts).map(([name, value]) => [name, safe(name, value) ? value : '[withheld]']),
  );
}

/** Kind, code and place, but no message: parsers and validators quote their input in theirs. */
function describe(error: unknown): object {
  if (!(error instanceof Error)) return { error: typeof error };
  const { name, code, syscall, message, stack = '' } = error as NodeJS.ErrnoException;
  // Only what follows the message, and only lines that end as a frame does.
  const frames = stack.slice(stack.indexOf(message) + message.length).match(/(?<=^ {4}at ).+:\d+:\d+\)?$/gm);
  return { ...screen({ error: name, code, syscall }), at: frames ?? [] };
}
