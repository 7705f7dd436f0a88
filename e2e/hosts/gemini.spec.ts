import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './harness/index';
import { asks, button, turn, untilIdle } from './harness/steps';

test('gemini: Deep dive, waking through tmux, compaction and its own prompts', async ({ docket, hosts }) => {
  await docket.cli(['connect', 'gemini']);
  const { page, row } = await docket.desktop();
  const rowSaying = (text: string) => page.locator('[data-label]', { hasText: text });
  const chat = hosts.model.conversation(
    'about-orders',
    { say: 'Should I use Postgres for the queue?' },
    { ...asks('Which queue?', 'Postgres LISTEN'), after: 'the docket has not changed' },
  );
  const terminal = await hosts.open('gemini');

  await test.step('a turn that leaves a question in the chat is sent back', async () => {
    await turn(docket, terminal, chat, 'about-orders');
    await expect(row('Q1')).toContainText('Which queue?');
  });

  await test.step('it is woken only once the person turns that on', async () => {
    await button(row('Q1'), 'Accept lean').click();
    await expect(row('Q1')).toContainText('Gemini CLI has not picked this up');
    await expect(button(row('Q1'), 'Copy')).toBeVisible();
    expect(chat.seen).not.toContain('lean accepted');
    await docket.api('send', 'changeSettings', { patch: { wake: { gemini: true } } });
    await chat.sees('Q1 lean accepted (by the person, in the window): Postgres LISTEN');
    await untilIdle(docket);
  });

  await test.step('its permission dialog is reported, and the row leaves with it', async () => {
    chat.script({ builtin: 'run_shell_command', args: { command: 'touch by-terminal' } });
    await terminal.submit('make a file');
    await expect(rowSaying('touch by-terminal')).toContainText('Answer this in the terminal');
    await terminal.choose('Enter', 'Allow once');
    await expect(rowSaying('touch by-terminal')).toBeHidden();
    await untilIdle(docket);
    expect(existsSync(join(hosts.project, 'by-terminal'))).toBe(true);
  });

  await test.step('cancelling it leaves the session idle', async () => {
    chat.script({ builtin: 'run_shell_command', args: { command: 'touch cancelled' } });
    await terminal.submit('make another');
    await expect(rowSaying('touch cancelled')).toBeVisible();
    await terminal.choose('Escape', 'Allow once');
    await expect(rowSaying('touch cancelled')).toBeHidden();
    await untilIdle(docket);
  });

  await test.step('its own question is answered in the window', async () => {
    await docket.api('send', 'changeSettings', { patch: { hostPrompts: { gemini: true } } });
    const options = ['Teal', 'Amber'].map((label) => ({ label, description: label }));
    const questions = [{ type: 'choice', question: 'Which colour?', header: 'Colour', options }];
    chat.script({ builtin: 'ask_user', args: { questions } });
    await terminal.submit('style it');
    await button(rowSaying('Which colour?'), 'Amber').click();
    await chat.sees('(by the person, in the window): Amber');
    await untilIdle(docket);
  });

  await test.step('decisions come back after /compress', async () => {
    chat.script({ say: 'That was long.', tokens: 100_000 });
    await turn(docket, terminal, chat, 'before-compaction');
    await terminal.submit('/compress');
    await terminal.shows('Chat history compressed');
    const text = await turn(docket, terminal, chat, 'after-compaction');
    expect(text).not.toContain('Added Q1');
    expect(text.split('after-compaction')[1]).toMatch(
      /^\n<hook_context>Decided .*word for word:\nQ1 lean accepted .*: Postgres LISTEN/,
    );
  });

  await test.step('and after it compacts by itself', async () => {
    chat.script({ say: 'That was very long.', tokens: 900_000 });
    await turn(docket, terminal, chat, 'fill-the-context');
    await turn(docket, terminal, chat, 'overflow-it');
    const text = await turn(docket, terminal, chat, 'and-carry-on');
    expect(text.split('and-carry-on')[1]).toMatch(/word for word:\nQ1 lean accepted .*: Postgres LISTEN/);
  });

  await test.step('/clear starts a new session on the same bridge', async () => {
    chat.script(asks('Which font?', 'Inter'));
    await turn(docket, terminal, chat, 'one-more-question');
    const fresh = hosts.model.conversation('a-fresh-start', {
      tool: 'docket_wait',
      args: { labels: ['Q5'] },
    });
    await terminal.clear();
    await expect(page.getByRole('button', { name: /^Ended sessions/ })).toBeVisible();
    await terminal.submit('a-fresh-start');
    await expect(row('Q5')).toHaveAccessibleName(/blocked/i);
    await button(row('Q5'), 'Accept lean').click();
    await fresh.sees('(by the person, in the window): Inter');
  });
});
