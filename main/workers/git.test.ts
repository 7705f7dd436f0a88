import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { sectionsOf } from '#core/workers/patch';
import { scratchHome } from '../testing/app';
import { addWorktree, applyPatch, changesBetween, patchBetween, snapshot } from './git';

const TEN = 'one\ntwo\nthree\nfour\nfive\nsix\nseven\neight\nnine\nten\n';

function write(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

async function repository(committed, { uncommitted = {}, config = {} } = {}) {
  const home = scratchHome();
  const checkout = join(dirname(home), 'my project');
  mkdirSync(checkout);
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@localhost', ...args], {
      cwd: checkout,
      encoding: 'utf8',
      stdio: 'pipe',
    });
  git('init');
  for (const [name, value] of Object.entries(config)) git('config', name, value);
  if (committed) {
    write(checkout, committed);
    git('add', '.');
    git('commit', '-m', 'Start');
  }
  write(checkout, uncommitted);
  const worktree = await addWorktree(checkout, join(home, 'worktrees/w1'));
  async function frozen() {
    const tree = await snapshot(worktree);
    return {
      patch: await patchBetween(worktree, worktree.base, tree),
      files: await changesBetween(worktree, worktree.base, tree),
    };
  }
  const accept = () => frozen().then(({ patch, files }) => applyPatch(checkout, patch, files));
  return {
    checkout,
    work: worktree.path,
    git,
    frozen,
    accept,
    read: (name) => readFileSync(join(checkout, name), 'latin1'),
  };
}

test("every kind of change arrives, whatever the person's git settings, and nothing is staged", async () => {
  const config = {
    'diff.noprefix': 'true',
    'color.ui': 'always',
    'apply.whitespace': 'error',
    'diff.external': 'false',
  };
  const { checkout, work, git, frozen, accept, read } = await repository(
    { 'gone.txt': 'x\n', 'old.txt': TEN, 'run.sh': 'true\n', link: 'a file\n', '.gitignore': 'built\n' },
    { config },
  );
  const added = {
    'dir/日本 "語".txt': 'trailing  \r\nno end\rdiff --git a/x b/x',
    'picture.bin': Buffer.from([0, 255, 1]),
    empty: '',
    'latin.txt': Buffer.from('caf\xe9\n', 'latin1'),
  };
  write(work, { ...added, built: 'ignored' });
  for (const name of ['gone.txt', 'link']) rmSync(join(work, name));
  symlinkSync('run.sh', join(work, 'link'));
  renameSync(join(work, 'old.txt'), join(work, 'new.txt'));
  chmodSync(join(work, 'run.sh'), 0o755);

  const { patch, files } = await frozen();
  const sections = sectionsOf(patch.toString());
  expect(sections).toHaveLength(9);
  expect(files.filter(({ path }, index) => !sections[index].includes(path.replaceAll('"', '\\"')))).toEqual(
    [],
  );
  await accept();
  for (const [name, content] of Object.entries(added))
    expect(read(name)).toBe(Buffer.from(content).toString('latin1'));
  expect(['gone.txt', 'old.txt', 'built'].filter((name) => existsSync(join(checkout, name)))).toEqual([]);
  expect([read('new.txt'), readlinkSync(join(checkout, 'link'))]).toEqual([TEN, 'run.sh']);
  expect(statSync(join(checkout, 'run.sh')).mode & 0o100).toBe(0o100);
  expect(git('diff-index', '--cached', '--name-only', 'HEAD')).toBe('');
});

test.each([
  ['has uncommitted work', { 'a.txt': 'old\n' }],
  ['has no commit yet', undefined],
])('a worktree starts as a checkout that %s stands', async (_, committed) => {
  const { work, frozen, git } = await repository(committed, {
    uncommitted: { 'a.txt': 'edited\n', 'b.txt': 'new\n' },
  });
  expect(['a.txt', 'b.txt'].map((name) => readFileSync(join(work, name), 'utf8'))).toEqual([
    'edited\n',
    'new\n',
  ]);
  expect((await frozen()).files).toEqual([]);
  expect(git('status', '--porcelain')).toContain('?? b.txt');
});

test("a worker's commits count, and merge with what the person has changed since", async () => {
  const { checkout, work, git, accept, read } = await repository({ 'a.txt': TEN });
  write(work, { 'a.txt': TEN.replace('three', '3') });
  git('-C', work, 'commit', '-am', 'Three');
  write(checkout, { 'a.txt': TEN.replace('five', '5') });
  await accept();
  // As after a crash between applying a patch and saving the verdict.
  await accept();
  expect(read('a.txt')).toBe(TEN.replace('three', '3').replace('five', '5'));
});

test('a checkout with Windows line ends keeps them', async () => {
  const { work, accept, read } = await repository(
    { 'a.txt': 'one\r\ntwo\r\n' },
    { config: { 'core.autocrlf': 'true' } },
  );
  write(work, { 'a.txt': 'one\r\n2\r\n' });
  await accept();
  expect(read('a.txt')).toBe('one\r\n2\r\n');
});

test.each([
  ['both changed a line', (checkout) => write(checkout, { 'a b.txt': 'mine\n' }), 'a b.txt'],
  ['the person deleted it', (checkout) => rmSync(join(checkout, 'a b.txt')), 'a b.txt'],
  ['both added it', (checkout) => write(checkout, { 'new.txt': 'mine\n' }), 'new.txt'],
  ['the person changed what it deleted', (checkout) => write(checkout, { 'gone.txt': 'mine\n' }), 'gone.txt'],
  [
    'an ignored file is in the way',
    (checkout) => write(checkout, { '.gitignore': 'new.txt', 'new.txt': 'mine\n' }),
    'new.txt',
  ],
])('a conflict where %s changes nothing, and names the file', async (_, change, path) => {
  const { checkout, work, accept } = await repository({
    'a b.txt': 'one\n',
    'b.txt': 'one\n',
    'gone.txt': 'one\n',
  });
  write(work, { 'a b.txt': 'theirs\n', 'b.txt': 'theirs\n', 'new.txt': 'theirs\n' });
  rmSync(join(work, 'gone.txt'));
  change(checkout);
  const before = await snapshot({ path: checkout });
  await expect(accept()).rejects.toThrow(new RegExp(`these files conflict: ${path}$`));
  expect(await snapshot({ path: checkout })).toBe(before);
});
