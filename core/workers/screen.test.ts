import { expect, test } from 'vitest';
import { showsDialog } from './screen';

test.each([
  [
    'Claude Code',
    ' Trust this folder?\n\n ❯ No, exit\n   Yes, I trust this folder\n\n enter to confirm · esc to cancel',
  ],
  ['Claude Code', ' Do you want to proceed?\n ❯ 1. Yes\n   2. No\n\n tab to amend · esc to cancel'],
  [
    'Codex',
    '  Trust this folder?\n\n› 1. Trust and continue\n  2. Back\n\n  enter continue · esc back · ^c quit',
  ],
  [
    'Gemini CLI',
    ' │ Do you trust the files in this folder? │\n │ ● 1. Trust folder (shop) │\n │   3. Don’t trust │',
  ],
])('a dialog of %s is seen', (_, screen) => {
  expect(showsDialog(screen)).toBe(true);
});

test.each([
  ['a prompt', '● Finished.\n────\n❯ \n────\n  ? for shortcuts'],
  ['a list in an answer', '● 1. Read the file\n  2. Mend it\n────\n❯ '],
  ['a turn underway', '⠋ Thinking (esc to cancel, 3s)\n >   Type your message'],
  ['a dialog that has scrolled away', `❯ 1. Yes\nesc to cancel${'\noutput'.repeat(30)}`],
])('%s is no dialog', (_, screen) => {
  expect(showsDialog(screen)).toBe(false);
});
