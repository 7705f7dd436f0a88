import { join } from 'node:path';
import { execa } from 'execa';
import { CLI, ROOT } from '../support/scratch';
import { expect, test } from '../support/test';

test("of two of Cursor's terminals in one folder, an answer wakes the one that asked", async ({ docket }) => {
  await docket.serve();
  await docket.api('send', 'changeSettings', { patch: { wake: { cursor: true } } });
  const options = { env: docket.env, extendEnv: false, cwd: docket.project };
  const tmux = async (...args: string[]) => (await execa('tmux', ['-u', ...args], options)).stdout;
  const screen = (name: string) => tmux('capture-pane', '-p', '-t', name);
  const program = [
    process.execPath,
    join(ROOT, 'e2e/connect/cursor-cli.mjs'),
    '/cursor-agent/versions/1',
    CLI,
  ];
  for (const chat of ['one', 'two']) {
    await tmux('new-session', '-ds', chat, ...program, chat);
    docket.onCleanup(() => tmux('kill-session', '-t', chat));
    await expect.poll(() => screen(chat)).toContain('→ Add a follow-up');
  }

  await docket.answer('q1 yes');
  await expect.poll(() => screen('one')).toMatch(/^Q1 lean accepted .*: one$/m);
  expect(await screen('two')).not.toContain('[Docket]');
});
