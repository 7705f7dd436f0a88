import { excerpt } from '../agent-text/lines';

const costOf = (character: string): number => {
  if (/[a-z ]/.test(character)) return 0.26;
  return character <= '~' ? 0.7 : 1.4 * character.length;
};

/** An estimate that errs high for prose in any language. Each maker's tokenizer differs, and none ships here. */
export function tokensIn(text: string): number {
  return Math.ceil([...text].reduce((sum, character) => sum + costOf(character), 0));
}

function within(line: string, tokens: number): string {
  let most = Math.min(line.length, Math.ceil(tokens * 4));
  while (most > 1 && tokensIn(excerpt(line, most)) > tokens) most--;
  return excerpt(line, most);
}

/** Indents the lines and shortens the longest, so that together they cost no more than `tokens`. */
export function fitted(entries: string[], tokens: number): string[] {
  const LINE_COST = 2;
  const result = [...entries];
  let left = tokens - entries.length * LINE_COST;
  const shortestFirst = [...entries.entries()].sort(([, a], [, b]) => tokensIn(a) - tokensIn(b));
  for (const [turn, [index, entry]] of shortestFirst.entries()) {
    const line = within(entry, Math.floor(left / (entries.length - turn)));
    left -= tokensIn(line);
    result[index] = `  ${line}`;
  }
  return result;
}
