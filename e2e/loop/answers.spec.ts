// The main job, in real Electron: an agent asks through the bridge, the person clicks, the agent has it.
import { kill } from '../support/scratch';
import { expect, test } from '../support/test';

const QUESTION = { list: 'Q', text: 'Which queue?', lean: 'Postgres' };
const ACCEPTED = /^Q1 lean accepted \(by the person, in the window\): Postgres$/m;

const click = (row, name: string) => row.getByRole('button', { name, exact: true }).click();
const blocked = (docket, labels: string[]) =>
  expect
    .poll(async () =>
      (await docket.api('query', 'openItems')).filter((item) => item.blocked).map((item) => item.label),
    )
    .toEqual(labels);
const taken = (docket) => expect.poll(() => docket.api('query', 'openItems')).toEqual([]);

test('two sessions ask at once, and each gets only its own answer', async ({ docket }) => {
  const { row } = await docket.desktop();
  const [a, b] = await Promise.all([docket.agent(), docket.agent()]);
  const first = a.update({ add: QUESTION, wait: true });
  await blocked(docket, ['Q1']);
  const second = b.update({ add: { list: 'R', text: 'Drop the table?' }, wait: true });
  await blocked(docket, ['R2', 'Q1']);

  await click(row('R2'), 'Decline');
  expect(await second).toBe(
    'Added R2.\nR2 declined (by the person, in the window).\n  asked: Drop the table?\nOpen: nothing.',
  );
  await click(row('Q1'), 'Accept lean');
  expect(await first).toMatch(ACCEPTED);
  expect(await a.read()).not.toContain('R2');
  expect(await b.read()).not.toContain('Q1');
});

test('an answer given after the wait ran out rides on the next call', async ({ docket }) => {
  const { row } = await docket.desktop();
  const agent = await docket.agent({ args: ['--wait', '1'] });
  await agent.add(QUESTION);
  expect(await agent.wait({ seconds: 600 })).toContain(
    'No answer yet, and silence is not consent. Still open: Q1.',
  );
  await click(row('Q1'), 'Accept lean');
  await taken(docket);
  expect(await agent.update({ add: { list: 'U', text: 'Carry on' } })).toMatch(ACCEPTED);
});

for (const route of ['bridge', 'HTTP']) {
  test(`an answer given after a call over ${route} was cancelled stays queued for the next`, async ({
    docket,
  }) => {
    const { row } = await docket.desktop();
    const agent = await (route === 'bridge' ? docket.agent() : docket.httpAgent());
    await agent.add(QUESTION);
    const cancel = new AbortController();
    const waiting = agent.wait({}, { signal: cancel.signal });
    await blocked(docket, ['Q1']);
    cancel.abort();
    await expect(waiting).rejects.toThrow();
    await blocked(docket, []);
    await click(row('Q1'), 'Accept lean');
    await taken(docket);
    expect((await agent.update({})).split('\n')[0]).toMatch(ACCEPTED);
  });
}

test('an answer given after the bridge was killed reaches the resumed conversation', async ({ docket }) => {
  await docket.desktop();
  const agent = await docket.agent({ session: 'one' });
  await agent.add(QUESTION);
  agent.wait().catch(() => {});
  await blocked(docket, ['Q1']);
  await kill(agent.pid);
  await expect.poll(() => docket.list()).toMatchObject([{ ended: true, blocked: false }]);
  await docket.answer('q1 Redis, and keep it small');

  expect(await (await docket.agent({ session: 'other' })).read()).toBe('Open: nothing.');
  expect(await (await docket.agent({ session: 'one' })).read()).toMatch(
    /^Q1 reply \(from the command line\): Redis, and keep it small$/m,
  );
});

test('an answer that was taken survives SIGKILL of the app, and no label is used twice', async ({
  docket,
}) => {
  const { row, pid } = await docket.desktop();
  const agent = await docket.agent();
  await agent.add(QUESTION);
  await click(row('Q1'), 'Accept lean');
  await expect(row('Q1')).toContainText('Queued');
  await kill(pid);

  const text = await agent.update({ add: QUESTION });
  expect(text).toMatch(ACCEPTED);
  expect(Number(/^Added Q(\d+)/.exec(text)?.[1])).toBeGreaterThan(1);
});

test('a wait rides out SIGKILL of the app, and its question is not asked twice', async ({ docket }) => {
  const { pid } = await docket.desktop();
  const agent = await docket.agent({ args: ['--wait', '150'] });
  const waiting = agent.update({ add: QUESTION, wait: true });
  await blocked(docket, ['Q1']);
  await kill(pid);

  const { row } = await docket.desktop();
  await click(row('Q1'), 'Accept lean');
  expect(await waiting).toMatch(ACCEPTED);
  await taken(docket);
});
