import { expect, test } from 'vitest';
import { newIssuesFor, sourceOf } from './links';

test.each([
  ['https://github.com/acme/shop/pull/12', 'GitHub', '#12'],
  ['https://gitlab.example.com/a/b/c/-/merge_requests/7', 'GitLab', '!7'],
  ['https://www.notion.so/acme/Plan-1f2e', 'Notion', undefined],
  ['https://acme.slack.com/archives/C1/p2', 'Slack', undefined],
  ['obsidian://open?vault=Notes&file=Plan', 'Obsidian', undefined],
  ['https://github.com.example.org/a/b/issues/1', 'github.com.example.org', undefined],
  ['https://github.com@example.org/', 'example.org', undefined],
])('%s is from %s', (url, name, reference) => {
  const source = sourceOf(url);
  expect([source?.name, source?.reference]).toEqual([name, reference]);
});

test.each([
  'javascript:alert(1)',
  ' JaVa\tScript:alert(1)',
  'data:text/html,<b>',
  'file:///etc/hosts',
  'obsidian://new?file=a&content=b',
  'see the wiki',
])('%s is no link', (text) => expect(sourceOf(text)).toBeUndefined());

const project = (...remotes: string[]) => ({
  id: 'p',
  name: 'shop',
  aliases: remotes.map((remote) => `remote:${remote}`),
});

test('each forge gets its own prefilled page, and other hosts get none', () => {
  const fields = { title: 'A & B #1', description: 'x=1\ny', list: 'todo' } as const;
  const remotes = project('ssh.github.com/acme/shop', 'gitlab.com/acme/web/shop', 'example.org/a/b');
  const [github, gitlab, ...rest] = newIssuesFor(remotes, fields).map(({ href }) => new URL(href));
  expect(`${github?.origin}${github?.pathname}`).toBe('https://github.com/acme/shop/issues/new');
  expect([...(github?.searchParams.values() ?? [])]).toEqual(['A & B #1', 'x=1\ny']);
  expect(gitlab?.pathname).toBe('/acme/web/shop/-/issues/new');
  expect(gitlab?.searchParams.get('issue[description]')).toBe('x=1\ny');
  expect(rest).toEqual([]);
});

test('a long description is cut to an address that forges accept', () => {
  const fields = { title: '題'.repeat(4000), description: '😀'.repeat(4000), list: 'todo' } as const;
  const [issue] = newIssuesFor(project('github.com/a/b'), fields);
  expect(issue?.href.length).toBeLessThanOrEqual(6000);
  expect(new URL(issue?.href ?? '').searchParams.get('body')).toMatch(/^題+…$/);
});
