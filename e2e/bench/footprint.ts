import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { execa } from 'execa';
import { kill, ROOT, type Scratch } from '../support/scratch';
import { figure, type Measure, times } from './figure';
import { fill, QUESTION } from './items';
import { cpuMsSince, cpuTimes, megabytes } from './processes';

/** For start-up's garbage to be collected, in the blank window as in Docket. */
const SETTLE_MS = 30_000;
/** Node tidies each bridge's heap in its first two minutes, and new rows lose their mark after three. */
const UNTIL_IDLE_MS = 200_000;
const MINUTE = 60_000;

/** Without Playwright, whose debugger costs memory and CPU of its own. */
function launch(home: Scratch, entry: string) {
  const { pid } = execa(home.electronFile, [entry, ...home.electronArgs.slice(1)], {
    env: { ...home.env, ...home.display },
    extendEnv: false,
    reject: false,
  });
  home.onCleanup(() => kill(pid));
  return pid as number;
}

async function launchDocket(docket: Scratch) {
  const pid = launch(docket, ROOT);
  await expect.poll(() => docket.runtime()?.pid, { timeout: MINUTE }).toBe(pid);
  return pid;
}

const agents = (docket: Scratch, count: number) =>
  Promise.all(Array.from({ length: count }, () => docket.agent()));

export const memory: Measure = async (newHome) => {
  // One at a time, or they would share Electron's pages.
  const blankPid = launch(newHome(), join(ROOT, 'e2e/bench/blank-window.cjs'));
  await sleep(SETTLE_MS);
  const blank = megabytes(blankPid);
  await kill(blankPid);

  const docket = newHome();
  const pid = await launchDocket(docket);
  await fill(await docket.agent(), 50);
  await sleep(SETTLE_MS);
  const ours = megabytes(pid);
  return [
    {
      what: 'memory with 50 items',
      docket: `${figure(ours)} MB, ${times(ours / blank)}`,
      beside: `blank window ${figure(blank)} MB`,
      goal: '1.3 times',
      met: ours <= blank * 1.3,
    },
  ];
};

export const idle: Measure = async (newHome) => {
  const docket = newHome();
  const pids = [await launchDocket(docket)];
  for (const agent of await agents(docket, 10)) {
    await fill(agent, 5);
    pids.push(agent.pid as number);
  }
  await sleep(UNTIL_IDLE_MS);
  const before = cpuTimes(pids);
  await sleep(MINUTE);
  const percent = (100 * cpuMsSince(before, pids)) / MINUTE;
  return [
    {
      what: 'idle CPU, 10 sessions connected',
      docket: `${figure(percent, 2)}% of a core`,
      goal: '0.2%',
      met: percent <= 0.2,
    },
  ];
};

export const growth: Measure = async (newHome) => {
  const docket = newHome();
  const pid = await launchDocket(docket);
  const five = await agents(docket, 5);
  async function twoThousandCommands(agent) {
    for (let turn = 0; turn < 1_000; turn++) await agent.update({ close: await agent.add(QUESTION) });
  }
  const sizes: number[] = [];
  while (sizes.length < 5) {
    await Promise.all(five.map(twoThousandCommands));
    await sleep(SETTLE_MS / 2);
    sizes.push(megabytes(pid));
  }
  return [
    {
      what: 'memory after 50,000 commands',
      docket: `${figure(sizes[4])} MB`,
      beside: `after each 10,000 before: ${sizes
        .slice(0, 4)
        .map((size) => figure(size))
        .join(', ')} MB`,
      goal: 'flat: within 5% of the first',
      met: sizes[4] <= sizes[0] * 1.05,
    },
  ];
};
