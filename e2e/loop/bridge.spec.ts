import { expect, test } from '../support/test';

test('a bridge starts the app, and an answer from the command line reaches its wait', async ({ docket }) => {
  const agent = await docket.agent();
  const [label] = await agent.add({ list: 'Q', text: 'Which queue?', lean: 'Postgres' });
  const waiting = agent.wait();
  await expect.poll(() => docket.list()).toMatchObject([{ label, project: 'storefront', blocked: true }]);
  await docket.answer(`${label} yes`);
  expect(await waiting).toMatch(/^Q1 lean accepted \(from the command line\): Postgres$/m);
  expect(await docket.list()).toEqual([]);
});
