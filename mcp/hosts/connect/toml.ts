import { parse as parseForPatch, patch } from '@decimalturn/toml-patch';
import { parse, stringify, TomlError } from 'smol-toml';
import { type Format, lineBreakOf, nest, type Path, type Table, valueAt } from './format.ts';

function patched(text: string, path: Path, change: (parent: Table, key: string) => void): string {
  const config: Table = parseForPatch(text);
  change(valueAt(config, path.slice(0, -1)) as Table, String(path.at(-1)));
  return patch(text, config);
}

/** A `[table]` at the end, as a person would write it. That is invalid where its parent is an inline table. */
function appended(text: string, path: Path, value: unknown): string | undefined {
  const gap = text === '' ? '' : text.endsWith('\n') ? '\n' : '\n\n';
  const table = `${gap}${stringify(nest(path, value)).trimEnd()}\n`;
  const result = text + table.replaceAll('\n', lineBreakOf(text));
  try {
    parse(result);
    return result;
  } catch {
    return undefined;
  }
}

export const toml: Format = {
  blank: '',

  parse(text) {
    try {
      return parse(text, { integersAsBigInt: 'asNeeded' });
    } catch (error) {
      if (!(error instanceof TomlError)) throw error;
      throw new Error(`it is not valid TOML (line ${error.line})`);
    }
  },

  set(text, path, value) {
    const isNewTable = typeof value === 'object' && !Array.isArray(value) && !valueAt(toml.parse(text), path);
    return (
      (isNewTable && appended(text, path, value)) ||
      patched(text, path, (parent, key) => Object.assign(parent, { [key]: value }))
    );
  },

  remove: (text, path) => patched(text, path, (parent, key) => delete parent[key]),
};
