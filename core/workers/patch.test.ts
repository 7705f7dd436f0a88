import { expect, test } from 'vitest';
import { sectionsOf } from './patch';

const HEAD = 'diff --git a/a b/a\n--- a/a\n+++ b/a\n@@ -1 +1 @@\n';
const NO_END = '\\ No newline at end of file\n';

test.each([
  ['a file of Windows lines has no marks', '-one\r\n+two\r\n', '-one\n+two\n'],
  ['nor has one whose last line has no end', `-one\r\n+two\n${NO_END}`, `-one\n+two\n${NO_END}`],
  ['a changed line end is marked', '-one\r\n+one\n', '-one␍\n+one\n'],
  ['a carriage return within a line is marked', '-one\n+one\rtwo\n', '-one\n+one␍two\n'],
])('%s', (_, lines, shown) => {
  expect(sectionsOf(HEAD + lines)).toEqual([HEAD + shown]);
});
