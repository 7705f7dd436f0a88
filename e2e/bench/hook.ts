import { join } from 'node:path';
import { execa } from 'execa';
import { type Measure, median, ms, sample, timed } from './figure';

/** From starting the launcher, as a host does, to its exit. */
export const hook: Measure = async (newHome) => {
  const docket = newHome();
  await docket.cli(['connect', 'claude']);
  const input = JSON.stringify({
    hook_event_name: 'UserPromptSubmit',
    session_id: 'one',
    prompt: 'Carry on.',
  });
  const options = { input, cwd: docket.project, env: docket.env, extendEnv: false };
  const time = async (file: string, ...args: string[]) =>
    median(await sample(15, () => timed(() => execa(file, args, options))));
  const timeHook = () => time(join(docket.home, 'bin/docket'), 'hook', 'claude');

  const bare = await time(process.execPath, '-e', '0');
  const down = await timeHook();
  await docket.serve();
  const up = await timeHook();
  return [
    {
      what: 'a hook with the app down',
      docket: ms(down),
      beside: `bare Node: ${ms(bare)}; with the app up: ${ms(up)}`,
      goal: '300 ms',
      met: down <= 300,
    },
  ];
};
