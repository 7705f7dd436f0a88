import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { DAY, HOUR } from '#core/limits';
import { dailySchedule } from './schedule';

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'docket-schedule-'));
  vi.useFakeTimers();
});
afterEach(() => {
  vi.useRealTimers();
  rmSync(folder, { recursive: true });
});

function started() {
  const check = vi.fn();
  const schedule = dailySchedule(folder, check);
  schedule.arm();
  const checksAfter = (ms: number) => {
    vi.advanceTimersByTime(ms);
    return check.mock.calls.length;
  };
  return { schedule, checksAfter };
}

test('checks at the first start, then once a day, or in an hour after a failure', async () => {
  const { schedule, checksAfter } = started();
  expect(checksAfter(0)).toBe(1);
  await schedule.record({ phase: 'current' });
  expect([checksAfter(DAY - 1), checksAfter(1)]).toEqual([1, 2]);
  await schedule.record({ phase: 'unreachable' });
  expect([checksAfter(HOUR - 1), checksAfter(1)]).toEqual([2, 3]);
});

test('a restart skips the check after "nothing new", but not with an update waiting', async () => {
  const { schedule } = started();
  await schedule.record({ phase: 'current' });
  expect(started().checksAfter(DAY - HOUR)).toBe(0);
  await schedule.record({ phase: 'available', release: { version: '9.0.0', notes: '' } });
  expect(started().checksAfter(0)).toBe(1);
});

test('makes up for time that the machine slept', async () => {
  const { schedule, checksAfter } = started();
  await schedule.record({ phase: 'current' });
  vi.setSystemTime(Date.now() + 2 * DAY);
  schedule.arm();
  expect(checksAfter(0)).toBe(1);
});
