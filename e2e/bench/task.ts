import { type Measure, median, ms, sample, timed, times } from './figure';
import { backlog } from './peers';

const TASKS = 200;

export const task: Measure = async (newHome) => {
  const fields = (turn: number) => ({
    title: `Retry failed webhooks, part ${turn}`,
    description: 'Back off for up to an hour, then park the event.',
  });
  const adding = async (agent, tool: string, args = {}) =>
    median(await sample(TASKS, (turn) => timed(() => agent.call(tool, { ...args, ...fields(turn) }))));

  const theirs = await adding(await (await backlog(newHome()))(), 'task_create');
  const docket = newHome();
  await docket.desktop();
  const ours = await adding(await docket.agent(), 'docket_task', { action: 'add' });
  return [
    {
      what: 'add a task',
      docket: `${ms(ours)}, ${times(theirs / ours)} faster`,
      beside: `backlog.md ${ms(theirs)}`,
      goal: '10 times faster',
      met: ours * 10 <= theirs,
    },
  ];
};
