import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder } from '../store/disk';
import { scratchHome } from './app';

/** Every file under these entries of a home with its bytes, to show that nothing was touched. */
export function contentsOf(home: string, entries = ['data', 'key', 'config.json', 'kept', 'incoming']) {
  return Object.fromEntries(
    filesUnder(home)
      .filter((name) => entries.includes(name.split('/')[0]))
      .map((name) => [name, readFileSync(join(home, name), 'base64')]),
  );
}

export function flipped(bytes: Buffer, bit: number) {
  const copy = Buffer.from(bytes);
  copy[bit >> 3] ^= 1 << (bit & 7);
  return copy;
}

/** Changes a file where it lies, as a failing disk does. */
export const spoil = (path: string, change: (bytes: Buffer) => Buffer | string) =>
  writeFileSync(path, change(readFileSync(path)));

export const flipMiddle = (bytes: Buffer) => flipped(bytes, (bytes.length >> 1) * 8);

export function homeOfFormat(format: number) {
  const home = scratchHome();
  cpSync(new URL(`../store/fixtures/format-${format}`, import.meta.url), home, { recursive: true });
  return home;
}

export const openItems = (running) => running.person.query('openItems', {});

export const openTexts = async (running) =>
  (await openItems(running)).filter((item) => item.projectId !== 'unfiled').map((item) => item.text);

/** Docket's own Verify items. */
export const notices = async (running) =>
  (await openItems(running))
    .filter((item) => item.projectId === 'unfiled' && item.list === 'V')
    .map((item) => item.text);
