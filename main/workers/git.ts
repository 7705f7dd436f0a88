// Plumbing commands only, whose output no setting of the person's can change.
import { existsSync } from 'node:fs';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { refusal } from '#core/i18n/refuse';
import { Refusal } from '#core/refusal';
import type { FileChange, Worktree } from '#core/workers/events';
import { WORKER_LIMITS } from '#core/workers/input';
import { somePaths } from '#core/workers/row';

interface Repository {
  path: string;
  gitDir?: string;
  /** An index file to use in place of the repository's own. */
  index?: string;
}

const DIFF = ['diff-tree', '-r', '--no-renames'];
const APPLY = ['apply', '--whitespace=nowarn'];
const AUTHOR = ['-c', 'user.name=Docket', '-c', 'user.email=docket@localhost', '-c', 'commit.gpgSign=false'];

async function git({ path, gitDir, index }: Repository, args: string[], input?: Buffer): Promise<Buffer> {
  const result = await execa('git', ['-c', 'core.quotePath=false', ...args], {
    cwd: path,
    env: {
      GIT_DIR: gitDir,
      GIT_WORK_TREE: gitDir && path,
      GIT_INDEX_FILE: index,
      GIT_COMMON_DIR: undefined,
      LC_ALL: 'C',
    },
    input: input ?? '',
    encoding: 'buffer',
    stripFinalNewline: false,
    maxBuffer: WORKER_LIMITS.patchBytes,
    reject: false,
  });
  if (result.isMaxBuffer)
    throw refusal('worker.refusal.hugePatch', { limit: WORKER_LIMITS.patchBytes / 1024 ** 2 });
  if (result.failed)
    throw new Refusal(
      Buffer.from(result.stderr ?? '')
        .toString()
        .trim() ||
        result.shortMessage ||
        'git failed.',
    );
  return Buffer.from(result.stdout);
}

const line = async (repository: Repository, ...args: string[]): Promise<string> =>
  (await git(repository, args)).toString().replace(/\n$/, '');

export const topOf = (folder: string): Promise<string | undefined> =>
  line({ path: folder }, 'rev-parse', '--show-toplevel').catch(() => undefined);

/** Runs the job with all that the folder holds staged in a scratch index. The real one is left alone. */
async function staged<Result>(
  repository: Repository,
  job: (scratch: Repository) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'docket-index-'));
  const scratch = { ...repository, index: join(folder, 'index') };
  try {
    const own = join(await line(repository, 'rev-parse', '--absolute-git-dir'), 'index');
    // Git compares the index's own time with each file's, to catch an edit within the same second.
    if (existsSync(own)) await cp(own, scratch.index, { preserveTimestamps: true });
    await git(scratch, ['add', '--all']);
    return await job(scratch);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** The tree of what the folder holds now, committed or not. */
export const snapshot = (repository: Repository): Promise<string> =>
  staged(repository, (scratch) => line(scratch, 'write-tree'));

/** A worktree that starts as the checkout stands, with its uncommitted work. It makes no branch. */
export async function addWorktree(checkout: string, path: string): Promise<Worktree> {
  const repository = { path: checkout };
  const base = await snapshot(repository);
  const head = await line(repository, 'rev-parse', '--verify', 'HEAD').catch(() => undefined);
  const isClean = head && base === (await line(repository, 'rev-parse', 'HEAD^{tree}'));
  const commit = isClean
    ? head
    : await line(
        repository,
        ...AUTHOR,
        'commit-tree',
        base,
        ...(head ? ['-p', head] : []),
        '-m',
        'Uncommitted work',
      );
  await git(repository, ['worktree', 'add', '--quiet', '--detach', path, commit]);
  return { path, base, gitDir: await line({ path }, 'rev-parse', '--absolute-git-dir') };
}

/** Work inside a submodule or a clone is in no patch of the worktree's own. */
export async function holdsRepository(worktree: Worktree, tree: string): Promise<boolean> {
  const entries = (await line(worktree, 'ls-tree', '-r', '-d', '-z', tree)).split('\0');
  return entries
    .filter((entry) => entry.startsWith('160000 '))
    .some((entry) => existsSync(join(worktree.path, entry.slice(entry.indexOf('\t') + 1), '.git')));
}

export async function removeWorktree(checkout: string, { path }: Worktree): Promise<void> {
  await git({ path: checkout }, ['worktree', 'remove', '--force', path]);
}

export async function changesBetween(
  repository: Repository,
  from: string,
  to: string,
): Promise<FileChange[]> {
  const listed = await line(repository, ...DIFF, '--numstat', '-z', from, to);
  return listed
    .split('\0')
    .filter(Boolean)
    .map((entry) => {
      const [added, removed, ...path] = entry.split('\t');
      return { path: path.join('\t'), added: Number(added) || 0, removed: Number(removed) || 0 };
    });
}

export const patchBetween = (repository: Repository, from: string, to: string): Promise<Buffer> =>
  git(repository, [...DIFF, '--patch', '--binary', '--full-index', from, to]);

/** Merges the patch into the checkout's files, all or nothing, and stages none of it. */
export async function applyPatch(checkout: string, patch: Buffer, files: FileChange[]): Promise<void> {
  function conflict(error: Error): never {
    const names = (path: string): boolean =>
      [`error: ${path}: `, `Applied patch to '${path}' with conflicts`].some((said) =>
        error.message.includes(said),
      );
    const paths = files.map(({ path }) => path).filter(names);
    throw paths.length > 0
      ? refusal('worker.refusal.conflict', { files: somePaths(paths, Infinity) })
      : refusal('worker.refusal.notApplied', { cause: error.message });
  }
  // The merge happens in a scratch index, so that a conflict touches no file.
  const merged = await staged({ path: checkout }, async (scratch) => {
    const before = await line(scratch, 'write-tree');
    await git(scratch, [...APPLY, '--cached', '--3way'], patch).catch(conflict);
    return patchBetween(scratch, before, await line(scratch, 'write-tree'));
  });
  if (merged.length > 0) await git({ path: checkout }, APPLY, merged).catch(conflict);
}
