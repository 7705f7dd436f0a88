import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import type { Scratch } from '../support/scratch';
import { type Measure, median, ms, now, sample, times } from './figure';
import { fill, QUESTION } from './items';
import { vibePowerpack } from './peers';

const ANSWERS = 30;

const arrival = (call: Promise<string>, expected: string) =>
  call.then((text) => {
    const at = now();
    expect(text).toContain(expected);
    return at;
  });

/** From the form's request, which is all that its Submit button sends. */
async function theirs(home: Scratch) {
  const { opened, start } = vibePowerpack(home);
  const agent = await start();
  return sample(ANSWERS, async () => {
    writeFileSync(opened, '');
    const options = [{ label: 'Postgres' }, { label: 'Redis' }];
    const arrived = arrival(agent.call('ask_user', { title: 'Which queue?', options }), 'Redis');
    while (readFileSync(opened, 'utf8') === '') await sleep(20);
    const began = now();
    await fetch(new URL('/api/submit', readFileSync(opened, 'utf8')), {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ action: 'submit', data: { selection: 'Redis' } }),
    });
    return (await arrived) - began;
  });
}

/** From the click event in the real window. */
async function ours(docket: Scratch) {
  const { page, row } = await docket.desktop();
  const agent = await docket.agent();
  await fill(agent, 199);
  await page.evaluate(() =>
    addEventListener('click', (event) => Object.assign(window, { clickedAt: event.timeStamp }), true),
  );
  return sample(ANSWERS, async () => {
    const [label] = await agent.add(QUESTION);
    const arrived = arrival(agent.wait({ labels: [label] }), `${label} lean accepted`);
    // The wait moves the row up, and a row that has just moved ignores clicks.
    await sleep(1_000);
    // A finger holds the button down for a moment. The clock starts when it lifts.
    await row(label).getByRole('button', { name: 'Accept lean' }).click({ delay: 100 });
    const at = await arrived;
    // Rows hold still under the pointer, so it leaves for the next one to take its place.
    await page.mouse.move(1, 1);
    return at - (await page.evaluate(() => performance.timeOrigin + window.clickedAt));
  });
}

export const answer: Measure = async (newHome) => {
  const peer = median(await theirs(newHome()));
  const docket = median(await ours(newHome()));
  return [
    {
      what: 'answer given to agent has it',
      docket: `${ms(docket)}, ${times(peer / docket)} faster`,
      beside: `mcp-vibepowerpack ${ms(peer)}`,
      goal: '10 times faster',
      met: docket * 10 <= peer,
    },
  ];
};
