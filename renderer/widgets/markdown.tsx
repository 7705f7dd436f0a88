import { lazy, memo, type ReactNode, Suspense } from 'react';
import { classes } from './classes';

const RichText = lazy(async () => ({ default: (await import('./rich-text')).RichText }));

/** Most items are one plain sentence, and for those the parser is neither loaded nor run. */
const MAY_BE_MARKDOWN = /[*_`~[\n\\&<]|https?:|www\.|^\s*(?:[-+#>]|\d+[.)])/;

/** An agent's text. HTML stays text, pictures are never fetched, and only http(s) links open. */
export const Markdown = memo(function Markdown({
  text,
  className,
}: {
  text: string;
  className?: string;
}): ReactNode {
  const plain = <p>{text}</p>;
  return (
    <div className={classes('markdown', className)}>
      {MAY_BE_MARKDOWN.test(text) ? (
        <Suspense fallback={plain}>
          <RichText text={text} />
        </Suspense>
      ) : (
        plain
      )}
    </div>
  );
});
