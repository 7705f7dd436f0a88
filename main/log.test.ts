import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { createLog, logPath } from './log';

let home: string;
beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), 'docket-log-'));
});
afterEach(() => rmSync(home, { recursive: true }));

const logged = () => readFileSync(logPath(home), 'utf8');

test('keeps plain facts and withholds anything that could be wording or a token', () => {
  createLog(home).info('started', {
    port: 8787,
    label: 'Q12',
    text: 'Yes',
    why: 'drop it',
    id: 'f'.repeat(32),
  });
  expect(JSON.parse(logged())).toMatchObject({
    level: 'info',
    event: 'started',
    port: 8787,
    label: 'Q12',
    text: '[withheld]',
    why: '[withheld]',
    id: '[withheld]',
  });
});

test("records an error's kind and place, and none of its message", () => {
  const log = createLog(home);
  log.error('failed', Object.assign(new TypeError('secret\n    at secret words'), { code: 'ENOSPC' }));
  const { at, ...facts } = JSON.parse(logged());
  expect(facts).toMatchObject({ error: 'TypeError', code: 'ENOSPC' });
  expect(at[0]).toContain('log.test.ts');
  log.error('failed', 'secret');
  log.error('failed', Object.assign(new Error('secret\n    at secret words'), { message: '' }));
  expect(logged()).not.toContain('secret');
});

test('rotates, keeping one earlier file', () => {
  const log = createLog(home);
  for (let round = 0; round < 35; round++) log.info('x'.repeat(100_000), { round });
  expect(readdirSync(dirname(logPath(home)))).toEqual(['docket.log', 'docket.log.1']);
  expect(statSync(`${logPath(home)}.1`).size).toBeLessThan(1_100_000);
  expect(logged()).toContain('"round":34');
});

test('a log that cannot be written does not fail its caller', () => {
  writeFileSync(join(home, 'logs'), '');
  expect(() => createLog(home).info('started')).not.toThrow();
});
