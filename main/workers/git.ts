// Plumbing commands, which few of the person's settings can change. `SETTINGS` pins those.
import { existsSync } from 'node:fs';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { devNull, tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { execa } from 'execa';
import { refusal } from '#core/i18n/refuse';
import { Refusal } from '#core/refusal';
import type { FileChange, Worktree } from '#core/workers/events';
import { WORKER_LIMITS } from '#core/workers/input';
import { pathsOf } from '#core/workers/patch';
import { workerEnvironment } from './environment';

interface Repository {
  path: string;
  gitDir?: string;
  /** An index file to use in place of the repository's own. */
  index?: string;
}

const DIFF = ['diff-tree', '-r', '--find-renames'];
const APPLY = ['apply', '--whitespace=nowarn', '--no-ignore-whitespace'];
const SETTINGS = [
  'core.quotePath=false',
  'core.safecrlf=false',
  'diff.suppressBlankEmpty=false',
  // These may name programs in the worktree, which the worker can write.
  `core.hooksPath=${devNull}`,
  'core.fsmonitor=',
  'user.name=Docket',
  'user.email=docket@localhost',
].flatMap((setting) => ['-c', setting]);

async function git({ path, gitDir, index }: Repository, args: string[], input?: Buffer): Promise<Buffer> {
  const result = await execa('git', [...SETTINGS, ...args], {
    cwd: path,
    extendEnv: false,
    env: {
      // A filter such as Git LFS may be only on the login shell's PATH.
      ...(await workerEnvironment()),
      GIT_DIR: gitDir,
      GIT_WORK_TREE: gitDir && path,
      GIT_INDEX_FILE: index,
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
    throw new Refusal(new TextDecoder().decode(result.stderr).trim() || `${result.shortMessage}`);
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
    await git(scratch, ['add', '--all', '--sparse']);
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
    : await line(repository, 'commit-tree', base, ...(head ? ['-p', head] : []), '-m', 'Uncommitted work');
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

/** The files and folders that git ignores there, and that are therefore in no patch. */
export async function ignoredIn(worktree: Worktree): Promise<string[]> {
  const listed = await line(
    worktree,
    'ls-files',
    '-z',
    '--others',
    '--ignored',
    '--exclude-standard',
    '--directory',
  );
  return listed.split('\0').filter(Boolean);
}

const refsOf = ({ path }: Worktree): string => `refs/docket/${basename(path)}`;

/** A later patch may start from this tree, which is in no commit, so `git gc` would take it. */
export async function keepTree(worktree: Worktree, tree: string): Promise<void> {
  await git(worktree, ['update-ref', `${refsOf(worktree)}/${tree}`, tree]);
}

export async function removeWorktree(checkout: string, worktree: Worktree): Promise<void> {
  const repository = { path: checkout };
  await git(repository, ['worktree', 'remove', '--force', worktree.path]);
  const deletions = await git(repository, ['for-each-ref', '--format=delete %(refname)', refsOf(worktree)]);
  await git(repository, ['update-ref', '--stdin'], deletions);
}

/** A renamed file has no name beside its counts, and then its two names. */
const NUMSTAT = /([\d-]+)\t([\d-]+)\t(?:\0([^\0]+)\0)?([^\0]+)\0/g;

export async function changesBetween(
  repository: Repository,
  from: string,
  to: string,
): Promise<FileChange[]> {
  const listed = await line(repository, ...DIFF, '--numstat', '-z', from, to);
  return [...listed.matchAll(NUMSTAT)].map(([, added, removed, former, path = '']) => ({
    path,
    from: former,
    added: Number(added) || 0,
    removed: Number(removed) || 0,
  }));
}

export const patchBetween = (repository: Repository, from: string, to: string): Promise<Buffer> =>
  git(repository, [...DIFF, '--patch', '--binary', '--full-index', from, to]);

function conflictIn({ message }: Error, files: FileChange[]): Refusal {
  const paths = pathsOf(files).filter((path) =>
    [`error: ${path}: `, `Applied patch to '${path}' with conflicts`].some((said) => message.includes(said)),
  );
  return paths.length > 0
    ? refusal('worker.refusal.conflict', { files: paths.join(', ') })
    : refusal('worker.refusal.notApplied', { cause: message });
}

/** Merges the patch into the checkout's files, all or nothing, and stages none of it. */
export async function applyPatch(checkout: string, patch: Buffer, files: FileChange[]): Promise<void> {
  const repository = { path: checkout };
  try {
    // The merge happens in a scratch index, so that a conflict touches no file.
    const merged = await staged(repository, async (scratch) => {
      const before = await line(scratch, 'write-tree');
      await git(scratch, [...APPLY, '--cached', '--3way'], patch);
      return patchBetween(scratch, before, await line(scratch, 'write-tree'));
    });
    if (merged.length > 0) await git(repository, APPLY, merged);
  } catch (error) {
    // A patch that could be undone is there already: the person applied it, or a crash came before its verdict.
    await git(repository, [...APPLY, '--reverse', '--check'], patch).catch(() => {
      throw conflictIn(error as Error, files);
    });
  }
}
