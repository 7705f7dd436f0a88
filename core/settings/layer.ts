import { type Settings, settingsSchema } from './schema';

export type Tree = Record<string, unknown>;
export type Path = string[];

/** Something in a file that Docket did not use. */
export interface Problem {
  file: string;
  kind: 'value' | 'unknown' | 'notAllowed' | 'repeated' | 'unreadable';
  /** The setting, as `caps.Q`. Empty where the whole file is at fault. */
  key: string;
  detail: string;
}

export const isTree = (value: unknown): value is Tree =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Every value that is not an object, with the keys that lead to it. */
export function leavesOf(tree: Tree, path: Path = []): [Path, unknown][] {
  return Object.entries(tree).flatMap(([key, value]): [Path, unknown][] =>
    isTree(value) ? leavesOf(value, [...path, key]) : [[[...path, key], value]],
  );
}

/** The outermost keys that `tree` has and `other` lacks, with their values. */
export function absentFrom(other: Tree, tree: Tree, path: Path = []): [Path, unknown][] {
  return Object.entries(tree).flatMap(([key, value]): [Path, unknown][] => {
    if (!Object.hasOwn(other, key)) return [[[...path, key], value]];
    const counterpart = other[key];
    return isTree(value) && isTree(counterpart) ? absentFrom(counterpart, value, [...path, key]) : [];
  });
}

function merged(base: unknown, over: unknown): unknown {
  if (!isTree(base) || !isTree(over)) return over;
  const changed = Object.entries(over).map(([key, value]) => [key, merged(base[key], value)]);
  return { ...base, ...Object.fromEntries(changed) };
}

/** Takes out the setting that a path leads into. A list goes whole. */
function drop(tree: Tree, [key = '', ...rest]: Path): Path {
  const value = tree[key];
  if (isTree(value) && rest[0] !== undefined && Object.hasOwn(value, rest[0]))
    return [key, ...drop(value, rest)];
  delete tree[key];
  return [key];
}

/** A file's values laid over `base`. A bad one is named and left out, and spoils no other. */
export function layered(
  base: Settings,
  values: Tree,
  file: string,
  allowed?: readonly string[],
): { settings: Settings; problems: Problem[] } {
  const kept = structuredClone(values);
  const problems: Problem[] = [];
  const leaveOut = (kind: Problem['kind'], path: Path, detail = ''): void => {
    problems.push({ file, kind, key: drop(kept, path).join('.'), detail });
  };

  delete kept.$schema;
  if (allowed) delete kept.version;
  for (const key of Object.keys(kept)) {
    if (!Object.hasOwn(settingsSchema.shape, key)) leaveOut('unknown', [key]);
    else if (allowed && !allowed.includes(key)) leaveOut('notAllowed', [key]);
  }
  for (;;) {
    const { data, error } = settingsSchema.safeParse(merged(base, kept));
    if (data) {
      for (const [path] of absentFrom(data, kept)) leaveOut('unknown', path);
      return { settings: data, problems };
    }
    const [issue] = error.issues;
    if (!issue || Object.keys(kept).length === 0) throw error;
    leaveOut('value', issue.path.map(String), issue.message);
  }
}
