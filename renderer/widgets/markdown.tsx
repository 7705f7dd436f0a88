import { memo, type ReactNode } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { classes } from './classes';
import { Link } from './link';

/** An item's heading must not pass for one of the window's own. */
const BoldLine = ({ children }: { children?: ReactNode }): ReactNode => (
  <p>
    <strong>{children}</strong>
  </p>
);

const COMPONENTS: Components = {
  a: ({ href, children }) => <Link href={href}>{children}</Link>,
  img: ({ src, alt }) => <Link href={src}>{alt || src}</Link>,
  input: ({ checked }) => (checked ? '☑' : '☐'),
  ...Object.fromEntries(['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((tag) => [tag, BoldLine])),
};

// With one tilde, "~/a and ~/b" would be struck through.
const PLUGINS: Parameters<typeof ReactMarkdown>[0]['remarkPlugins'] = [[remarkGfm, { singleTilde: false }]];

/** Most items are one plain sentence, and for those the parser is not run. */
const MAY_BE_MARKDOWN = /[*_`~[\n\\&<]|https?:|www\.|^\s*(?:[-+#>]|\d+[.)])/;

/** An agent's text. HTML stays text, pictures are never fetched, and only http(s) links open. */
export const Markdown = memo(function Markdown({
  text,
  className,
}: {
  text: string;
  className?: string;
}): ReactNode {
  return (
    <div className={classes('markdown', className)}>
      {MAY_BE_MARKDOWN.test(text) ? (
        <ReactMarkdown remarkPlugins={PLUGINS} components={COMPONENTS}>
          {text}
        </ReactMarkdown>
      ) : (
        <p>{text}</p>
      )}
    </div>
  );
});
