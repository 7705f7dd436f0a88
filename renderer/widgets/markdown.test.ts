import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test, vi } from 'vitest';

vi.stubGlobal('window', {});
const { Markdown } = await import('./markdown');

const drawn = (text) =>
  renderToStaticMarkup(createElement(Markdown, { text })).replace(/^<div.*?>|<\/div>$/g, '');
const asText = (text) => renderToStaticMarkup(createElement('p', null, text));

test.each([
  '[TODO]: migrate',
  '[//]: # (and drop the table)',
  '[^note]: unreferenced',
  '<div>\nfirst\nsecond</div>',
  '<!-- comment -->',
  'Promise<T>',
  '~/a and ~/b',
])('%j is shown whole, where Markdown would hide or change some of it', (text) => {
  expect(drawn(text)).toBe(asText(text));
});

test.each([
  ['quotes', `${'>'.repeat(3_999)}a`],
  ['lists', `${'- '.repeat(1_990)}a`],
  ['numbered lists', `${'1. '.repeat(1_300)}a`],
  ['columns', `${'|a'.repeat(600)}\n${'|-'.repeat(600)}\n${'a\n'.repeat(100)}`],
  ['rows', `a|b\n-|-\n${'a\n'.repeat(1_900)}`],
])('more %s than the window could draw are shown as plain text', (_, text) => {
  expect(drawn(text)).toBe(asText(text));
});

test('everyday Markdown is drawn', () => {
  const html = drawn('> - **a**\n>   1. `b`\n\n| c | d |\n|---|---|\n| ~~e~~ | f |');
  for (const tag of ['blockquote', 'ul', 'ol', 'strong', 'code', 'td', 'del'])
    expect(html).toContain(`<${tag}>`);
});
