import { join } from 'node:path';
import { expect, test } from '../support/test';

test('tasks are filed by repository, and the command works on them', async ({ docket }) => {
  await docket.serve();
  async function task(cwd: string, ...args: string[]) {
    const { stdout, stderr, exitCode } = await docket.cli(['task', ...args], { cwd });
    expect(exitCode, stderr).toBe(0);
    return stdout;
  }
  const labels = async (cwd: string, ...flags: string[]) =>
    JSON.parse(await task(cwd, '--json', ...flags)).map(({ label }) => label);

  const https = docket.repository('https', 'https://bot:hunter2@github.com/Acme/shop.git');
  const ssh = docket.repository('ssh', 'git@github.com:acme/shop');
  const fork = docket.repository('fork', 'git@github.com:other/shop.git');
  const [worktree, clone] = ['worktree', 'clone'].map((name) => join(docket.userHome, name));
  docket.git(ssh, 'commit', '-q', '--allow-empty', '-m', 'First');
  docket.git(ssh, 'worktree', 'add', '-q', worktree);
  docket.git(ssh, 'clone', '-q', '.', clone);

  await test.step('remotes, clones and worktrees are one project, and another owner is not', async () => {
    expect(await task(https, 'add', 'Over', 'HTTPS', '--due', '2031-03-04')).toMatch(
      /^Added T1\.\n {2}T1 Over HTTPS/,
    );
    await (await docket.agent({ cwd: worktree })).call('docket_task', {
      action: 'add',
      title: 'In a worktree',
    });
    await task(fork, 'add', 'In the fork');
    await task(docket.userHome, 'add', 'From nowhere');
    expect(await labels(ssh)).toEqual(['T1', 'T2', 'T4']);
    expect(await labels(clone)).toEqual(['T1', 'T2', 'T4']);
    expect(await labels(fork)).toEqual(['T3', 'T4']);
    expect(await labels(fork, '--all', '--offset', '1', '--limit', '2')).toEqual(['T2', 'T3']);
  });

  await test.step("a remote's credentials are not stored", async () => {
    const { stdout } = await docket.cli(['export']);
    expect(stdout).toContain('github.com/acme/shop');
    expect(stdout).not.toMatch(/hunter2|bot:/);
  });

  expect((await docket.cli(['task', 'finish', 'T1'])).stderr).toContain("unknown command 'finish'");

  await test.step('a name that two projects share is refused, with their remotes', async () => {
    const { stderr, exitCode } = await docket.cli(['task', 'edit', 'T4', '--project', 'shop']);
    expect(exitCode).toBe(1);
    expect(stderr).toContain('github.com/acme/shop, github.com/other/shop');
    await task(ssh, 'edit', 'T1', '--project', 'github.com/other/shop', '--due', '');
    expect(await labels(fork)).toEqual(['T1', 'T3', 'T4']);
    expect(await task(ssh, 'history', 't1')).toContain(
      'edited by the command line\n    dueDate: “2031-03-04” → none',
    );
  });
});

test('the digest guide is an action and a prompt', async ({ docket }) => {
  await docket.serve();
  const agent = await docket.agent();
  const { messages } = await agent.client.getPrompt({ name: 'digest' });
  const [guide] = (await agent.call('docket_digest', { action: 'guide' })).split('\nOpen: ');
  expect(guide).toContain('"sections"');
  expect(messages[0].content.text).toContain(guide);
});
