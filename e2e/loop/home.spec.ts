// One home, one app, whatever else is going on around it.
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { execa } from 'execa';
import { isRunning, kill, ROOT } from '../support/scratch';
import { expect, test } from '../support/test';

const QUESTION = { list: 'Q', text: 'Which queue?', lean: 'Postgres' };

/** Another program on a port, which agrees with everything and notes what it is sent. */
async function otherProgram(docket, port: number) {
  const heard: string[] = [];
  const server = createServer(async (request, response) => {
    heard.push(JSON.stringify([request.url, request.headers, await text(request)]));
    response.end('{"ok":true}');
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  docket.onCleanup(() => server.close());
  return { heard, port: server.address().port };
}

test('ten bridges, serve and the desktop app race for one home, and one wins', async ({ docket }) => {
  const agents = await Promise.all(Array.from({ length: 10 }, () => docket.agent()));
  const serve = docket.cli(['serve']);
  const desktop = execa(docket.electronFile, docket.electronArgs, {
    env: { ...docket.env, ...docket.display },
    extendEnv: false,
    reject: false,
    cwd: ROOT,
  });
  docket.onCleanup(() => kill(desktop.pid));
  const labels = (
    await Promise.all(agents.map((agent, index) => agent.add({ list: 'N', text: `From ${index}` })))
  ).flat();

  const loser = await Promise.race([serve, desktop]);
  expect(loser.stderr).toContain('Docket is already running');
  expect(loser.exitCode).not.toBe(0);
  await expect.poll(() => [serve.pid, desktop.pid].filter(isRunning)).toEqual([docket.runtime()?.pid]);
  expect(new Set(labels).size).toBe(10);
  expect((await docket.list()).map((item) => item.label).sort()).toEqual(labels.sort());
});

test("the desktop app takes over from a bridge's stand-in, under a waiting agent", async ({ docket }) => {
  const agent = await docket.agent({ args: ['--wait', '150'] });
  await agent.add(QUESTION);
  const standIn = docket.runtime().pid;
  const waiting = agent.wait();
  const { row } = await docket.desktop();
  await expect.poll(() => isRunning(standIn)).toBe(false);
  await row('Q1').getByRole('button', { name: 'Accept lean' }).click();
  expect(await waiting).toMatch(/^Q1 lean accepted/);
});

test('with port 8787 taken, the app finds another', async ({ docket }) => {
  // Where something else has the port already, it is just as taken.
  await otherProgram(docket, 8787).catch((error) => expect(error.code).toBe('EADDRINUSE'));
  await docket.serve({ DOCKET_PORT: '' });
  expect(docket.runtime().port).not.toBe(8787);
  expect(await (await docket.agent()).add(QUESTION)).toEqual(['Q1']);
});

test('a program on the port of a stale runtime.json is told neither the token nor the question', async ({
  docket,
}) => {
  const { heard, port } = await otherProgram(docket, 0);
  writeFileSync(
    join(docket.home, 'runtime.json'),
    JSON.stringify({ pid: process.pid, port, version: '0.1.0', token: 'old-token' }),
  );
  expect((await docket.cli(['answer', 'q1 yes'])).stderr).toContain('not running');
  expect(await (await docket.agent()).add(QUESTION)).toEqual(['Q1']);
  expect(heard.length).toBeGreaterThan(0);
  expect(heard.join()).not.toMatch(/old-token|Which queue|q1 yes/);
});

test('a damaged store file is set aside whole, the person is told, and its labels are not reused', async ({
  docket,
}) => {
  const { pid } = await docket.serve();
  const agent = await docket.agent();
  await agent.add(QUESTION);
  await kill(pid);
  const projects = join(docket.home, 'data', 'projects');
  for (const name of readdirSync(projects)) writeFileSync(join(projects, name), 'half a fi');

  expect(await agent.add(QUESTION)).not.toEqual(['Q1']);
  const notice = (await docket.list('--all')).find((item) => item.list === 'V');
  expect(notice.text).toContain('damaged');
  const kept = readdirSync(projects).filter((name) => name.includes('damaged'));
  expect(kept.map((name) => readFileSync(join(projects, name), 'utf8'))).toContain('half a fi');
});

test('a failed write is an error and leaves memory as it was', async ({ docket }) => {
  await docket.serve();
  const agent = await docket.agent();
  await agent.add(QUESTION);
  const projects = join(docket.home, 'data', 'projects');
  renameSync(projects, `${projects}-aside`);
  writeFileSync(projects, '');

  expect(await agent.refused('docket_update', { add: QUESTION, close: 'Q1' })).toContain(
    'could not save, so nothing changed',
  );
  expect(await docket.cli(['answer', 'q1 yes'])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('could not save'),
  });
  expect(await docket.list()).toMatchObject([{ label: 'Q1' }]);

  rmSync(projects);
  mkdirSync(projects);
  await docket.answer('q1 yes');
  expect(await agent.read()).toMatch(/^Q1 lean accepted/);
});
