import { expect, test } from 'vitest';
import { proseDetector } from './prose';

/** The keys that act, when each follows the last by 150 ms and a dash is a pause. */
function acting(typed: string, opensReply = true) {
  const isProse = proseDetector();
  let at = 0;
  return [...typed]
    .filter((key) => {
      at += key === '-' ? 1_000 : 150;
      return key !== '-' && !isProse(key, at, opensReply);
    })
    .join('');
}

test('shortcuts act however fast they come', () => {
  expect(acting('jjyu2kn/?r')).toBe('jjyu2kn/?r');
});

test('a sentence does nothing until it pauses', () => {
  expect(acting('why not run 2 of them?')).toBe('');
  expect(acting('let me know-y')).toBe('y');
});

test('a reply whose box did not open answers nothing', () => {
  expect(acting('rno, keep it', false)).toBe('');
});
