import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './harness/index';
import { asks, button, clickReaches, turn, untilIdle } from './harness/steps';

test('codex: waking, two conversations under one daemon, compaction and its own prompts', async ({
  docket,
  hosts,
}) => {
  const { page, row } = await docket.desktop();
  const rowSaying = (text: string) => page.locator('[data-label]', { hasText: text });
  await docket.cli(['connect', 'codex']);
  expect((await docket.cli(['doctor'])).stdout).toContain('Codex skips them until you trust them');

  const orders = hosts.model.conversation('about-orders', asks('Which queue?', 'Postgres LISTEN'));
  const search = hosts.model.conversation('about-search', asks('Which index?', 'Trigram GIN'));
  const first = await hosts.open('codex');
  await turn(docket, first, orders, 'about-orders');
  const second = await hosts.open('codex');
  await turn(docket, second, search, 'about-search');
  expect(orders.seen).toContain('go over this turn once');
  expect((await docket.cli(['doctor'])).stdout).toMatch(/^ok +Codex hooks/m);

  await test.step('a click wakes the conversation that asked, and no other', async () => {
    await clickReaches(button(row('Q1'), 'Accept lean'), orders, 'Q1 lean accepted');
    expect(orders.seen).toContain('(by the person, in the window): Postgres LISTEN');
    expect(await turn(docket, second, search, 'q2 yes')).toContain(
      'Q2 lean accepted (by the person, in the chat): Trigram GIN',
    );
    expect(search.seen).not.toContain('Postgres');
    expect(orders.seen).not.toContain('Trigram');
  });

  await test.step('decisions come back after compaction', async () => {
    await turn(docket, first, orders, 'before-compaction');
    await first.submit('/compact');
    await first.shows(/compacted/i);
    const text = await turn(docket, first, orders, 'after-compaction');
    expect(text).not.toContain('Added Q1');
    expect(text).toMatch(/word for word:\nQ1 lean accepted .*: Postgres LISTEN/);
  });

  const touches = (file: string) => ({
    builtin: 'exec_command',
    args: { cmd: `touch ${file}`, sandbox_permissions: 'require_escalated', justification: 'To make it' },
  });
  const isMade = (file: string) => existsSync(join(hosts.project, file));
  await test.step('its permission prompt stays in the terminal until the setting is on', async () => {
    search.script(touches('by-default'));
    await second.submit('make a file');
    await second.shows(/Would you like to run[\s\S]*touch by-default/);
    await expect(rowSaying('touch by-default')).toBeHidden();
    await second.choose('Escape', 'Would you like to run');
    await untilIdle(docket);

    await docket.api('send', 'changeSettings', { patch: { hostPrompts: { codex: true } } });
    search.script(touches('by-window'), touches('by-terminal'));
    await second.submit('make two more');
    await button(rowSaying('touch by-window'), 'Approve').click();
    await button(rowSaying('touch by-terminal'), 'Answer in terminal').click();
    await second.shows(/Would you like to run[\s\S]*touch by-terminal/);
    expect(['by-default', 'by-window', 'by-terminal'].filter(isMade)).toEqual(['by-window']);
    await second.choose('Enter', 'Would you like to run');
    await expect.poll(() => isMade('by-terminal')).toBe(true);
    await untilIdle(docket);
    expect(search.seen).not.toContain('no consent');
  });

  await test.step('its own question is answered in the window', async () => {
    const options = ['Teal', 'Amber'].map((label) => ({ label, description: label }));
    const questions = [{ id: 'colour', question: 'Which colour?', header: 'Colour', options }];
    orders.script({ builtin: 'request_user_input', args: { questions } });
    await first.submit('/plan style it');
    await button(rowSaying('Which colour?'), 'Amber').click();
    await orders.sees('(by the person, in the window): Amber');
  });
});
