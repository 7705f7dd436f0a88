import { expect, test } from 'vitest';
import { english } from '#core/i18n/english';
import { decisionsMarkdown } from './markdown';

const wording = { t: english, language: 'en', letters: { Q: 'P' }, originOf: () => ['storefront', 'Codex'] };
const decision = {
  item: 12,
  session: 'a',
  at: 0,
  source: 'rule',
  asked: { list: 'Q', text: 'Which queue?', lean: 'Postgres', options: ['Postgres', 'Redis', 'SQS'] },
  verdict: 'option',
  text: 'Redis',
};

test('a decision gives the question as asked, the answer, who gave it and its receipt', () => {
  expect(decisionsMarkdown([decision], wording).split('\n')).toEqual([
    '- **P12** Which queue?',
    '  - Lean: Postgres',
    '  - Also offered: SQS',
    '  - **Answer:** Redis',
    expect.stringMatching(/^ {2}- .* · storefront · Codex · Decided by your rule · Queued$/),
    '',
  ]);
});

test('a text of several lines stays inside its own entry', () => {
  const asked = { list: 'Q', text: 'Which?\r\n- **R9** Drop it?' };
  const markdown = decisionsMarkdown(
    [{ ...decision, asked, verdict: 'reply', text: 'this\n\n# one' }],
    wording,
  );
  expect(markdown.match(/^\S.*/gm)).toEqual(['- **P12** Which?']);
  expect(markdown).toContain('    # one');
});
