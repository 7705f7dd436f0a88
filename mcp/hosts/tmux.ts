import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';

/** Hosts take an Enter that follows other keys closely for part of a paste. */
const BEFORE_ENTER_MS = 400;
const LOOKS = 10;

const tmux = async (...args: string[]): Promise<string> =>
  (await execa('tmux', args, { timeout: 5_000 })).stdout;

/**
 * Sends a line to a host that shows an empty prompt. An open dialog would swallow the text and take
 * the Enter as approval, so Enter is pressed only once the text has been seen to arrive.
 */
export async function typeIntoIdlePane(pane: string, emptyPrompt: RegExp, line: string): Promise<void> {
  const screen = (): Promise<string> => tmux('capture-pane', '-p', '-t', pane);
  const start = line.slice(0, 20);
  const before = await screen();
  const isScrolling = (await tmux('display-message', '-p', '-t', pane, '#{pane_in_mode}')) !== '0';
  if (isScrolling || !emptyPrompt.test(before)) return;

  await tmux('send-keys', '-t', pane, '-l', '--', line);
  for (let look = 0; look < LOOKS; look++) {
    await sleep(BEFORE_ENTER_MS);
    const lastPrompt = (await screen()).split('\n').findLast((row) => /^[\s│]*[>*] /.test(row));
    if (lastPrompt?.includes(start)) return void (await tmux('send-keys', '-t', pane, 'Enter'));
  }
}
