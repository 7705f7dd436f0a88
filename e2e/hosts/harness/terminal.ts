import { expect } from '@playwright/test';

export const PATIENCE = { timeout: 90_000, intervals: [100] };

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
