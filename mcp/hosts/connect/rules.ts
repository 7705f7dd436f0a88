import { lineBreakOf } from './format.ts';

/** For hosts that do not pass a server's instructions on to the model. */
export const RULES = `## Docket

The person follows your work in Docket, a window of open threads, through the docket_* tools.

- Keep it current with docket_update, without announcing it: your plan, what they must do or check, and what you decided for them.
- Put each question there, with your lean, and carry on with other work. Call docket_wait only when you are blocked.
- Answers arrive in the tools' results. Silence is never consent.
- After losing context, call docket_read. If the tools fail, ask in the chat.`;

const BLOCK = `<!-- docket:start -->\n${RULES}\n<!-- docket:end -->`;
const PRESENT = /<!-- docket:start -->[\s\S]*?<!-- docket:end -->/;
const WITH_ITS_BREAKS = new RegExp(`(\\r?\\n)?${PRESENT.source}(\\r?\\n)?`);

export const hasRules = (text: string): boolean => PRESENT.test(text);

export function addRules(text: string): string {
  const eol = lineBreakOf(text);
  const block = BLOCK.replaceAll('\n', eol);
  return hasRules(text) ? text.replace(PRESENT, () => block) : `${text}${text && eol}${block}${eol}`;
}

export function removeRules(text: string): string {
  return text.replace(WITH_ITS_BREAKS, (block: string, before = '', _after, at: number) => {
    const joinsTwoLines = at + block.length < text.length && text[at - 1] !== '\n';
    return joinsTwoLines ? before : '';
  });
}
