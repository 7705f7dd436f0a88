import { statSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DAY, HOUR } from '#core/limits';
import type { UpdateState } from '#core/updates/model';

export interface Schedule {
  /** Sets the timer afresh. One that ran through the machine's sleep would be late. */
  arm(): void;
  /** Counts a check that ended in this state, asked for or not. */
  record(state: UpdateState): Promise<void>;
}

/**
 * Calls `check` once a day, and after an hour if the feed was out of reach. Only "nothing new" is
 * remembered between starts, so that a start finds a waiting update again.
 */
export function dailySchedule(folder: string, check: () => void): Schedule {
  const stamp = join(folder, 'update-checked');
  const checkedAt = statSync(stamp, { throwIfNoEntry: false })?.mtimeMs;
  let dueAt = checkedAt === undefined ? 0 : Math.min(checkedAt, Date.now()) + DAY;
  let timer: NodeJS.Timeout | undefined;

  function arm(): void {
    clearTimeout(timer);
    timer = setTimeout(check, Math.max(dueAt - Date.now(), 0));
  }

  return {
    arm,
    async record({ phase }) {
      dueAt = Date.now() + (phase === 'unreachable' ? HOUR : DAY);
      arm();
      await (phase === 'current' ? writeFile(stamp, '') : rm(stamp, { force: true }));
    },
  };
}
