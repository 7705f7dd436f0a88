import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

let known: string[] | undefined;

function read(): string[] {
  if (process.platform === 'linux') return readFileSync(`/proc/${process.ppid}/cmdline`, 'utf8').split('\0');
  return execFileSync('ps', ['-o', 'args=', '-p', String(process.ppid)], { encoding: 'utf8' })
    .trim()
    .split(' ');
}

/** The command line of the host that started this hook or bridge. Empty where it cannot be read, as on Windows. */
export function parentArguments(): string[] {
  try {
    known ??= process.platform === 'win32' ? [] : read();
  } catch {
    known = [];
  }
  return known;
}
