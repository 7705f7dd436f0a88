import { execa } from 'execa';
import { Refusal } from '#core/refusal';
import { isAtTerminal, reachAsPerson } from '../../workers/person';

export async function run(worker: string): Promise<void> {
  const { socket, id } = await (await reachAsPerson()).query('workerPane', { worker });
  if (!isAtTerminal())
    throw new Refusal(`Attaching needs a terminal. \`docket peek ${worker}\` shows its screen.`);
  const isInside = process.env.TMUX?.startsWith(`${socket},`);
  const { exitCode } = await execa(
    'tmux',
    ['-S', socket, isInside ? 'switch-client' : 'attach-session', '-t', id],
    {
      stdio: 'inherit',
      env: isInside ? {} : { TMUX: undefined },
      reject: false,
    },
  );
  process.exitCode = exitCode ?? 1;
}
