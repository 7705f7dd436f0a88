import { openDashboard } from '../dashboard/browser';
import { manyTasks } from '../dashboard/sample';
import { figure, type Measure, median, ms, sample, timed } from './figure';

const TASKS = 2_000;
const FRAMES = 300;
const WORDS = 'invoices part 1';

/** The dashboard's Tasks view, and an add, in a project that is full of tasks. */
export const tasks: Measure = async (newHome) => {
  const docket = newHome();
  await docket.serve();
  await manyTasks(docket, TASKS);
  const agent = await docket.agent({ env: { DOCKET_PROJECT: 'storefront' } });
  const add = () => agent.call('docket_task', { action: 'add', title: 'One more' });
  const adding = median(await sample(50, () => timed(add)));

  const { page, show, row } = await openDashboard(docket);
  await show('Tasks');
  await row('T1').waitFor();
  const frames = await page.locator('.task-list').evaluate(async (list, count) => {
    const times = [];
    while (times.length <= count) {
      list.scrollTop += 60;
      times.push(await new Promise(requestAnimationFrame));
    }
    return times.slice(1).map((time, index) => time - times[index]);
  }, FRAMES);

  await page.keyboard.press('/');
  await page.getByRole('searchbox').evaluate((field) => {
    window.painted = [];
    field.addEventListener('keydown', ({ timeStamp }) =>
      requestAnimationFrame(() => setTimeout(() => window.painted.push(performance.now() - timeStamp))),
    );
  });
  await page.keyboard.type(WORDS, { delay: 200 });
  const keys: number[] = await page.evaluate(() => window.painted);

  const slowFrame = frames.toSorted((a, b) => a - b)[FRAMES * 0.95];
  const among = `${figure(TASKS)} tasks`;
  return [
    { what: `add a task among ${among}`, docket: ms(adding), goal: 'under 50 ms', met: adding < 50 },
    {
      what: `a frame while scrolling ${among}`,
      docket: `${ms(median(frames))}, 95th percentile ${ms(slowFrame)}`,
      goal: 'under 34 ms',
      met: slowFrame < 34,
    },
    {
      what: `key to paint, searching ${among}`,
      docket: `${ms(median(keys))}, slowest ${ms(Math.max(...keys))}`,
      goal: 'under 100 ms',
      met: Math.max(...keys) < 100,
    },
  ];
};
