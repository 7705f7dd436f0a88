import { type Digest, digestSchema, type Marks, marksSchema } from '#core/digests/model';
import type { DataFiles } from '../store/data-file';

const NAME = /^digests\/([^/]+)\/(\d+)$/;

/** One immutable file for each digest, `digests/<project>/<number>`, and the project's marks beside them. */
export class DigestFiles {
  constructor(private readonly files: DataFiles) {}

  /** Newest first. */
  private async index(): Promise<{ name: string; project: string; number: number }[]> {
    const folders = await this.files.list('digests');
    const names = (await Promise.all(folders.map((folder) => this.files.list(folder)))).flat();
    return names
      .flatMap((name) => {
        const [, project, number] = NAME.exec(name) ?? [];
        return project ? { name, project, number: Number(number) } : [];
      })
      .sort((a, b) => b.number - a.number);
  }

  async nextNumber(): Promise<number> {
    return ((await this.index())[0]?.number ?? 0) + 1;
  }

  /** The newest that fit. A damaged one is passed over. */
  async newest(count: number, wanted: { project?: string; number?: number }): Promise<Digest[]> {
    const found: Digest[] = [];
    for (const { name, project, number } of await this.index()) {
      if ((wanted.project ?? project) !== project || (wanted.number ?? number) !== number) continue;
      const digest = await this.files.read(name, digestSchema);
      if (digest && found.push(digest) === count) break;
    }
    return found;
  }

  add(digest: Digest): Promise<void> {
    return this.files.write(`digests/${digest.project}/${digest.number}`, digest);
  }

  async marks(project: string): Promise<Marks> {
    return (await this.files.read(`digests/${project}/seen`, marksSchema)) ?? [];
  }

  saveMarks(project: string, marks: Marks): Promise<void> {
    return this.files.write(`digests/${project}/seen`, marks);
  }
}
