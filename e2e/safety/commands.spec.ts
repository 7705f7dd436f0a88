import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, kill, Scratch } from '../support/scratch';
import { expect, test } from '../support/test';

const env = { DOCKET_PASSWORD: 'correct horse' };
const refusedWith = (words: string) => ({ exitCode: 1, stderr: expect.stringContaining(words) });
const labels = async (docket: Scratch) => (await docket.list('--all')).map((item) => item.label).sort();

test('backup, restore and export work with the app running or not, and on a new machine', async ({
  docket,
}) => {
  const { pid } = await docket.serve();
  const agent = await docket.agent({ session: 'checkout' });
  await agent.add({ list: 'Q', text: 'Which queue?' }, { list: 'R', text: 'Drop the table?' });
  await docket.answer('q1 Postgres, 合計 €12');
  const file = join(docket.project, 'my docket.backup');

  await test.step('a backup needs a password', async () => {
    expect(await docket.cli(['backup', 'my docket.backup'])).toMatchObject(refusedWith('DOCKET_PASSWORD'));
    expect(await docket.cli(['backup', 'my docket.backup'], { env })).toMatchObject({ exitCode: 0 });
    await agent.add({ list: 'Q', text: 'Added afterwards?' });
  });

  await test.step("a wrong password, a damaged file and an agent's shell change nothing", async () => {
    const wrong = { env: { DOCKET_PASSWORD: 'wrong horse' } };
    expect(await docket.cli(['restore', file], wrong)).toMatchObject(refusedWith('wrong password'));
    writeFileSync(`${file}.cut`, readFileSync(file).subarray(0, -9));
    expect(await docket.cli(['restore', `${file}.cut`], { env })).toMatchObject(refusedWith('damaged'));
    const asAgent = { env: { ...env, CLAUDECODE: '1' } };
    expect(await docket.cli(['restore', file], asAgent)).toMatchObject(refusedWith("the person's"));
    expect(await labels(docket)).toEqual(['Q3', 'R2']);
  });

  await test.step('the running app takes the backup, and a waiting agent rides that out', async () => {
    const waiting = agent.wait({ labels: ['R2'] });
    await expect.poll(() => docket.list()).toContainEqual(expect.objectContaining({ blocked: true }));
    const { stdout, stderr } = await docket.cli(['restore', file], { env });
    expect(existsSync(join(/kept in (.+)$/.exec(stdout)?.[1] ?? stderr, 'data'))).toBe(true);
    expect(await labels(docket)).toEqual(['R2', 'V4']);
    expect(docket.runtime().pid).toBe(pid);
    await docket.answer('r2 no');
    expect(await waiting).toContain('R2 declined');
  });

  await test.step('with no app, the export reads the files', async () => {
    await agent.close();
    await kill(pid);
    const { projects } = JSON.parse((await docket.cli(['export'])).stdout);
    expect(projects[0].items[0]).toMatchObject({ label: 'Q1', answers: [{ text: 'Postgres, 合計 €12' }] });
    await docket.cli(['export', 'all.md']);
    expect(readFileSync(join(docket.project, 'all.md'), 'utf8')).toContain('  > Postgres, 合計 €12\n');
  });

  await test.step('a lost key stops the app, and a restore is the way out', async () => {
    rmSync(join(docket.home, 'key'));
    expect(await docket.cli(['serve'])).toMatchObject(refusedWith('key is missing'));
    expect(await docket.cli(['restore', file], { env })).toMatchObject({ exitCode: 0 });
    await docket.serve();
    expect(await labels(docket)).toEqual(['R2', expect.stringMatching(/^V/)]);
  });

  await test.step('on a new machine, the answer that was waiting still reaches its conversation', async () => {
    const other = new Scratch();
    docket.onCleanup(() => other.dispose());
    rmSync(other.home, { recursive: true });
    expect(await other.cli(['restore', file], { env })).toMatchObject({ exitCode: 0 });
    const resumed = await other.agent({ session: 'checkout', cwd: docket.project });
    expect(await resumed.wait({ labels: ['Q1'] })).toContain('Postgres, 合計 €12');
  });
});

test('at a terminal, the password is asked for twice and never shown', async ({ docket }) => {
  await docket.serve();
  const socket = join(docket.folder, 'tmux');
  const tmux = (...args: string[]) =>
    execFileSync('tmux', ['-u', '-S', socket, ...args], {
      env: docket.env,
      cwd: docket.project,
      encoding: 'utf8',
    });
  const screen = () => tmux('capture-pane', '-pJ');
  const thrice = 'for n in 1 2 3; do "$0" "$1" backup b; echo "try $n: $?"; done; cat';
  tmux('new-session', '-d', 'sh', '-c', thrice, process.execPath, CLI);
  docket.onCleanup(() => tmux('kill-server'));
  async function type(prompt: string, ...keys: string[]) {
    await expect.poll(() => screen().trimEnd()).toMatch(new RegExp(`${prompt}:$`));
    tmux('send-keys', ...keys);
  }

  await type('backup', 'geheim', 'C-c');
  await type('try 1: 1\nPassword for the backup', 'geheim', 'Enter');
  await type('again', 'gehiem', 'Enter');
  await type('differ.*\ntry 2: 1\nPassword for the backup', 'geheimx', 'BSpace', 'é', 'Enter');
  await type('again', 'geheimé', 'Enter');
  await expect.poll(screen).toContain('try 3: 0');
  expect(screen()).not.toContain('geh');
  const restored = await docket.cli(['restore', 'b'], { env: { DOCKET_PASSWORD: 'geheimé' } });
  expect(restored).toMatchObject({ exitCode: 0 });
});
