// Reading a data file, and what becomes of a damaged one. It is set aside, and never overwritten.
import { readFile } from 'node:fs/promises';
import { ifMissing, moveDurably, stamp, writeDurably } from './disk';
import { headerOf, sameSave, unsealFile } from './format';
import type { Key } from './key';
import { sealLog, unsealLog } from './log-file';
import { COPY, SET_ASIDE } from './names';

export type Damage = { name: string /** Absent if the file was gone. */; kept?: string } & (
  | { outcome: 'whole' | 'lost' }
  /** The copy is of this save, and at most one acknowledged save came after it. */
  | { outcome: 'behind'; saved: string }
  | { outcome: 'lines'; count: number }
);

export interface Reading {
  key: Key;
  name: string;
  path: string;
  onDamage(damage: Damage): void;
}

const asideName = (path: string): string => path + SET_ASIDE + stamp(Date.now());

async function setAside(path: string): Promise<string> {
  const kept = asideName(path);
  await moveDurably(path, kept);
  return kept;
}

/** Recovery only renames, so that it works on a full disk too. */
export async function readRecovering<Value>(
  { key, name, path, onDamage }: Reading,
  decode: (content: Buffer | undefined) => Value | undefined,
): Promise<Value | undefined> {
  const file = await readFile(path).catch(ifMissing);
  const value = file && decode(unsealFile(key, name, file, path));
  if (value !== undefined) return value;

  const copy = await readFile(path + COPY).catch(ifMissing);
  if (!file && !copy) return undefined;
  const good = copy && decode(unsealFile(key, name, copy, path + COPY));
  const kept = file && (await setAside(path));
  if (!copy || good === undefined) {
    const keptCopy = copy && (await setAside(path + COPY));
    onDamage({ name, kept: kept ?? keptCopy, outcome: 'lost' });
    return undefined;
  }
  await moveDurably(path + COPY, path);
  if (file && sameSave(file, copy)) onDamage({ name, kept, outcome: 'whole' });
  else onDamage({ name, kept, outcome: 'behind', saved: headerOf(copy)?.saved ?? '' });
  return good;
}

/** Each line stands alone, so a log needs no copy: it goes on with the lines that still open. */
export async function readLogRecovering({ key, name, path, onDamage }: Reading): Promise<Buffer[]> {
  const file = await readFile(path).catch(ifMissing);
  if (!file) return [];
  const { records, lost, isDamaged } = unsealLog(key, name, file, path);
  if (isDamaged) {
    const kept = asideName(path);
    await writeDurably(kept, file);
    await writeDurably(path, sealLog(key, name, records));
    onDamage({ name, kept, outcome: 'lines', count: lost });
  }
  return records;
}
