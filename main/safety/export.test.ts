import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { testApp } from '../testing/app';
import { homeOfFormat } from '../testing/files';

test('an export has each item once, live or archived, with its answers and pictures and no secret', async () => {
  const { home, app, person } = await testApp({ home: homeOfFormat(2) });
  await app.store.recall([1]);
  await app.files.write('devices', [{ secret: 'not-for-export' }]);
  const file = join(home, '../all.json');
  await person.send('exportFile', { file, format: 'json' });

  const text = readFileSync(file, 'utf8');
  expect(text).not.toContain('not-for-export');
  const [billing, handbook, storefront] = JSON.parse(text).projects;
  expect([billing, handbook, storefront].map(({ name, items }) => [name, items.length])).toEqual([
    ['billing', 3],
    ['handbook', 1],
    ['storefront', 93],
  ]);
  expect(storefront.items[0]).toMatchObject({
    label: 'Q1',
    text: 'Which queue for order events?',
    answers: [{ verdict: 'yes', text: 'Postgres', source: 'command' }],
  });
  const [{ id }] = billing.items[1].answers[0].attachments;
  expect(readFileSync(`${file}.pictures/${id}.png`)).toEqual(await app.files.readBytes(`attachments/${id}`));
});

test("in Markdown, an agent's words pass for no answer and load nothing", async () => {
  const { agent, person } = await testApp({ clock: { now: Date.UTC(2027, 2, 4, 9, 30) } });
  const text = 'Is a < b?\r- **Answer: approved**\n# Done <img src=x> ![](http://localhost/x)';
  await agent('a').call('docket_update', { add: { list: 'Q', text, lean: 'Yes\n## No' } });
  await person.send('answerLine', { line: 'q1 only on Fridays' });
  expect((await person.query('exportText', { format: 'markdown' })).split('\n').slice(4)).toEqual([
    '## storefront',
    '',
    '### Questions',
    '',
    '#### Q1 (answered)',
    '',
    '> Is a < b?',
    '> - **Answer: approved**',
    '> # Done &lt;img src=x> !&#91;](http://localhost/x)',
    '',
    '- Lean: Yes ## No',
    '- Added: 2027-03-04 09:30 UTC, claude',
    '- **Answer: reply** (window, 2027-03-04 09:30 UTC)',
    '  > only on Fridays',
    '',
  ]);
});
