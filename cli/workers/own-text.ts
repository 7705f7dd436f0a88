// A text of the person's own, to save as a deliverable.
import { mkdtemp, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { Refusal } from '#core/refusal';
import { textOfFile } from '#core/workers/deliverable';

export async function readText(path: string): Promise<string> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats?.isFile()) throw new Refusal(`${path} is neither a worker, such as w1, nor a file.`);
  return textOfFile(path, stats.size, () => readFile(path));
}

/** Edits a copy. If `keep` refuses it, the copy stays, so that no writing is lost. */
export async function edited<Result>(text: string, keep: (text: string) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'docket-'));
  const path = join(folder, 'deliverable.md');
  await writeFile(path, text);
  const editor =
    process.env.VISUAL || process.env.EDITOR || (process.platform === 'win32' ? 'notepad' : 'vi');
  try {
    // An editor's name may carry flags, so a shell reads it, as in git.
    await execa(`${editor} "${path}"`, { shell: true, stdio: 'inherit' });
    const result = await keep(await readText(path));
    await rm(folder, { recursive: true });
    return result;
  } catch (error) {
    console.error(`Your text is in ${path}.`);
    throw error;
  }
}
