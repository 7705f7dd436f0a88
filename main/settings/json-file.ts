// JSON as people save it: with comments, trailing commas, a BOM or CRLF.
import { readFileSync, statSync } from 'node:fs';
import { applyEdits, modify, type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import { figure, LIMITS } from '#core/limits';
import { messageOf } from '#core/refusal';
import { isTree, type Path, type Problem, type Tree } from '#core/settings/layer';

export interface JsonFile {
  text: string;
  values: Tree;
}

/** Nothing where there is no such file, and an error that says why where it can't be used. */
export function readJsonFile(path: string): JsonFile | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return undefined;
  // In a clone, the path may be a link to a device or to something huge.
  if (!stats.isFile() || stats.size > LIMITS.requestBytes)
    throw new Error(`expected a file of at most ${figure(LIMITS.requestBytes / 1024 ** 2)} MB`);
  const text = new TextDecoder().decode(readFileSync(path));
  const errors: ParseError[] = [];
  const values: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true }) ?? {};
  const [error] = errors;
  if (error) {
    const line = text.slice(0, error.offset).split('\n').length;
    throw new Error(
      `${printParseErrorCode(error.error)
        .replace(/\B(?=[A-Z])/g, ' ')
        .toLowerCase()} on line ${line}`,
    );
  }
  if (!isTree(values)) throw new Error('expected an object in { }');
  return { text, values };
}

export const unreadable = (file: string, error: unknown): Problem => ({
  file,
  kind: 'unreadable',
  key: '',
  detail: messageOf(error),
});

/** The text with these values set, or removed where `null`. Comments and line ends stay. */
export function withValues(text: string, values: [Path, unknown][]): string {
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const formattingOptions = { insertSpaces: !indent.includes('\t'), tabSize: indent.length };
  return values.reduce(
    (edited, [path, value]) =>
      applyEdits(edited, modify(edited, path, value ?? undefined, { formattingOptions })),
    text,
  );
}

export const printed = (values: object): string => `${JSON.stringify(values, null, 2)}\n`;
