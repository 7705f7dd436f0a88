import { expect, test } from 'vitest';
import { notesFromHtml } from './notes';

test("GitHub's HTML notes become Markdown, with their text whole", () => {
  const html = `<h2>What&#39;s new</h2>
<ul>
<li>Faster <code>docket list</code> in <a href="/pull/3">one change</a></li>
<li>
<p>Shows &lt;b&gt; &amp;amp; as text</p>
</li>
</ul>`;
  expect(notesFromHtml(html)).toBe(
    "What's new\n\n- Faster `docket list` in one change\n- Shows <b> &amp; as text",
  );
});
