import { randomUUID } from 'node:crypto';
import { type Records, recordsSchema } from '#core/store/project-data';
import type { DataFiles } from './data-file';

/** `<time>_<lowest label>_<highest label>_<random>`, so that a label or a date rules most files out unread. */
const NAME = /(?<time>\d+)_(?<lowest>\d+)_(?<highest>\d+)_[0-9a-f]+$/;

export interface ArchiveFilter {
  number?: number;
  /** Skips files written before this time. */
  since?: number;
}

/** Immutable files of what has left the live ones. An item that was recalled can be in several: the newest counts. */
export class Archive {
  constructor(private readonly files: DataFiles) {}

  add(project: string, records: Records, now: number): Promise<void> {
    const numbers = records.items.map((item) => item.number).sort((a, b) => a - b);
    const name = [now, numbers[0] ?? 0, numbers.at(-1) ?? 0, randomUUID().slice(0, 8)].join('_');
    return this.files.write(`archive/${project}/${name}`, records);
  }

  /** A project's files, newest first, read one at a time. */
  async *read(project: string, { number, since = 0 }: ArchiveFilter = {}): AsyncIterable<Records> {
    for (const name of (await this.files.list(`archive/${project}`)).reverse()) {
      const { time, lowest, highest } = NAME.exec(name)?.groups ?? {};
      if (Number(time) < since) return;
      if (number !== undefined && (number < Number(lowest) || number > Number(highest))) continue;
      const records = await this.files.read(name, recordsSchema);
      if (records) yield records;
    }
  }
}
