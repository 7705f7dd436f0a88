// Every data file: one line of plain JSON that gives the format version, then the content.
import { open, readdir, readFile, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { writeFile } from 'atomically';
import { z } from 'zod';
import { Refusal } from '#core/refusal';

const FORMAT = 1;
const headerSchema = z.object({ docket: z.int() });
const UNFINISHED = /\.tmp-[0-9a-f]+$/;

/** A rename is on disk only once its folder is. Windows has no such call, and needs none. */
async function syncFolder(path: string): Promise<void> {
  if (process.platform === 'win32') return;
  const folder = await open(path, 'r');
  await folder.sync().finally(() => folder.close());
}

/** The files under a home's `data/`, named by their paths from there. */
export class DataFiles {
  private readonly root: string;

  constructor(
    home: string,
    /** Told of each damaged file, once it has been set aside. */
    private readonly onDamage: (name: string, kept: string) => void,
  ) {
    this.root = join(home, 'data');
  }

  /** Atomic, and on disk when it returns. */
  async writeBytes(name: string, content: Buffer): Promise<void> {
    const path = join(this.root, name);
    const header = Buffer.from(`${JSON.stringify({ docket: FORMAT })}\n`);
    await writeFile(path, Buffer.concat([header, content]), { mode: 0o600, chown: false, timeout: 1_000 });
    await syncFolder(dirname(path));
  }

  write(name: string, value: unknown): Promise<void> {
    return this.writeBytes(name, Buffer.from(JSON.stringify(value)));
  }

  /** Undefined if the file is missing, or was damaged. A newer format is refused. */
  readBytes(name: string): Promise<Buffer | undefined> {
    return this.load(name, (content) => content);
  }

  read<Value>(name: string, schema: z.ZodType<Value>): Promise<Value | undefined> {
    return this.load(name, (content) => schema.parse(JSON.parse(content.toString())));
  }

  /** The names in a folder, less what is set aside or half written. */
  async list(folder: string): Promise<string[]> {
    return (await this.entries(folder)).filter(
      (name) => !UNFINISHED.test(name) && !name.includes('.damaged-'),
    );
  }

  /** Removes what a killed app left half written. Only for before the first write. */
  async sweep(folder: string): Promise<void> {
    const unfinished = (await this.entries(folder)).filter((name) => UNFINISHED.test(name));
    await Promise.all(unfinished.map((name) => rm(join(this.root, name))));
  }

  private async entries(folder: string): Promise<string[]> {
    const names = await readdir(join(this.root, folder)).catch(ifMissing);
    return (names ?? []).sort().map((name) => `${folder}/${name}`);
  }

  private async load<Value>(name: string, decode: (content: Buffer) => Value): Promise<Value | undefined> {
    const path = join(this.root, name);
    const bytes = await readFile(path).catch(ifMissing);
    if (!bytes) return undefined;
    try {
      const end = bytes.indexOf('\n');
      const { docket: format } = headerSchema.parse(JSON.parse(bytes.subarray(0, end).toString()));
      if (format > FORMAT)
        throw new Refusal(
          `${path} was written by a newer Docket (format ${format}). Update Docket to open it.`,
        );
      return decode(bytes.subarray(end + 1));
    } catch (error) {
      if (error instanceof Refusal) throw error;
      const kept = `${path}.damaged-${Date.now()}`;
      await rename(path, kept);
      this.onDamage(name, kept);
      return undefined;
    }
  }
}

function ifMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code === 'ENOENT') return undefined;
  throw error;
}
