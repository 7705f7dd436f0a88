import { z } from 'zod';
import type { DataFiles } from './data-file';

const FILE = 'labels';
const RESERVED_AHEAD = 25;
const schema = z.object({ reserved: z.int() });

/**
 * The home's one sequence of label numbers. Its file holds a number past every one in use, so that
 * none comes round again even if a project's file is lost. A killed app therefore skips a few.
 */
export class Sequence {
  private saving: Promise<void> = Promise.resolve();

  private constructor(
    private readonly files: DataFiles,
    private last: number,
    private reserved: number,
  ) {}

  static async open(files: DataFiles, highestInUse: number): Promise<Sequence> {
    const reserved = (await files.read(FILE, schema))?.reserved ?? 0;
    return new Sequence(files, Math.max(reserved, highestInUse), reserved);
  }

  next(): number {
    return ++this.last;
  }

  /** Must resolve before any number given so far is saved or shown. */
  secure(): Promise<void> {
    const needed = this.last;
    return this.save(() => (needed > this.reserved ? this.last + RESERVED_AHEAD : undefined));
  }

  /** Gives back the numbers that were reserved and not used. */
  close(): Promise<void> {
    return this.save(() => (this.last < this.reserved ? this.last : undefined));
  }

  private save(wanted: () => number | undefined): Promise<void> {
    const saved = this.saving.then(async () => {
      const reserved = wanted();
      if (reserved === undefined) return;
      await this.files.write(FILE, { reserved });
      this.reserved = reserved;
    });
    this.saving = saved.catch(() => {});
    return saved;
  }
}
