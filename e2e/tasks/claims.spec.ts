import { addTask } from '../dashboard/sample';
import { kill } from '../support/scratch';
import { expect, test } from '../support/test';

test('of twenty agents that claim at once one wins, until its process dies', async ({ docket }) => {
  const app = await docket.serve();
  const agents = [];
  for (let number = 0; number < 20; number++) {
    const agent = await docket.agent({ session: `racer-${number}` });
    await agent.read();
    agents.push(agent);
  }
  expect(new Set(agents.map(({ pid }) => pid)).size).toBe(20);
  const label = await addTask(agents[0], { title: 'Only one may' });

  async function race(racers) {
    const results = await Promise.all(
      racers.map((one) => one.result('docket_task', { action: 'claim', label })),
    );
    const winners = racers.filter((_, index) => !results[index].isError);
    expect(winners).toHaveLength(1);
    for (const { text } of results.filter(({ isError }) => isError))
      expect(text).toContain(`session racer-${agents.indexOf(winners[0])})`);
    return winners[0];
  }

  const first = await race(agents);
  await kill(first.pid);
  await expect.poll(async () => (await docket.api('query', 'tasks')).tasks[0].holder).toBeUndefined();
  const others = agents.filter((one) => one !== first);
  const second = await race(others);

  await test.step('the claim outlasts a killed app', async () => {
    await kill(app.pid);
    await docket.serve();
    const rival = others.find((one) => one !== second);
    expect(await rival.refused('docket_task', { action: 'claim', label })).toContain(
      `session racer-${agents.indexOf(second)})`,
    );
  });
});
