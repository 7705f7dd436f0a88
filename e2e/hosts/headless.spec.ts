import { expect, PATIENCE, type RealHost, test } from './harness/index.ts';

for (const host of ['claude', 'codex', 'gemini'] as RealHost[]) {
  test(`${host}: connect, ask, answer, and the model sees it`, async ({ docket, hosts }) => {
    expect((await docket.cli(['connect', host])).stdout).toContain(': connected');
    const chat = hosts.model.conversation(
      'pick-a-queue',
      { tool: 'docket_update', args: { add: [{ list: 'Q', text: 'Which queue?', lean: 'Postgres' }] } },
      { tool: 'docket_wait' },
      { say: 'Next steps: wire it up.' },
    );
    // No app runs yet: the hooks must say nothing, and the first tool call starts it.
    const run = hosts.run(host, 'pick-a-queue');
    await chat.sees('Q1');
    await expect.poll(() => docket.list(), PATIENCE).toMatchObject([{ label: 'Q1', blocked: true }]);
    await docket.answer('q1 Redis, "quoted" & 日本語');
    await run;
    expect(chat.seen).toContain('(from the command line): Redis, "quoted" & 日本語');
    // Nobody follows a headless run, so it has no Deep dive.
    expect(chat.seen).not.toContain('speaks of pending work');
  });
}
