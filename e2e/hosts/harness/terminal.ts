import { expect } from '@playwright/test';

export const PATIENCE = { timeout: 60_000, intervals: [100] };

type Tmux = (...args: string[]) => Promise<string>;

/** One pane of the test's private tmux server, as a person at its keyboard has it. */
export class Terminal {
  readonly pane: string;
  private readonly tmux: Tmux;

  constructor(tmux: Tmux, pane: string) {
    this.tmux = tmux;
    this.pane = pane;
  }

  screen(): Promise<string> {
    return this.tmux('capture-pane', '-p', '-J', '-t', this.pane);
  }

  async shows(text: string | RegExp): Promise<void> {
    await expect.poll(() => this.screen(), PATIENCE).toMatch(text);
  }

  /** Presses keys by their tmux names, such as Enter, Escape and C-c. */
  async press(...keys: string[]): Promise<void> {
    await this.tmux('send-keys', '-t', this.pane, ...keys);
  }

  /** Answers a dialog. Hosts ignore keys for a moment after one opens, so the key is pressed until it goes. */
  async choose(key: string, dialog: string | RegExp): Promise<void> {
    await this.shows(dialog);
    await expect(async () => {
      if ((await this.screen()).match(dialog)) await this.press(key);
      await expect.poll(() => this.screen(), { timeout: 5_000, intervals: [100] }).not.toMatch(dialog);
    }).toPass(PATIENCE);
  }

  /** Sends /clear, and waits until the screen is wiped, which would take anything typed before that with it. */
  async clear(): Promise<void> {
    await this.submit('/clear');
    await expect.poll(() => this.screen(), PATIENCE).not.toContain('Finished');
  }

  /** Types one line and sends it. */
  async submit(line: string): Promise<void> {
    const count = async (): Promise<number> => (await this.screen()).split(line).length;
    const before = await count();
    await this.tmux('send-keys', '-t', this.pane, '-l', '--', line);
    await expect.poll(count, PATIENCE).toBeGreaterThan(before);
    // Hosts take an Enter that follows other keys closely for part of a paste.
    await new Promise((resolve) => setTimeout(resolve, 400));
    await this.press('Enter');
  }
}
