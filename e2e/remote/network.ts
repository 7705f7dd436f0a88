import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { execa } from 'execa';
import { Agent } from '../support/agent';
import { CLI, kill, Scratch } from '../support/scratch';

const PATH = '/usr/sbin:/usr/bin:/sbin:/bin';

const ip = (...args: string[]) => execFileSync('ip', args, { env: { PATH }, stdio: 'pipe' });

/** An isolated Docket in a network namespace of its own, where its commands and bridges run. */
export class Machine extends Scratch {
  readonly namespace = `docket-${randomBytes(4).toString('hex')}`;

  constructor(readonly address: string) {
    super();
    this.env.PATH += `:${PATH}`;
    ip('netns', 'add', this.namespace);
    ip('-n', this.namespace, 'link', 'set', 'lo', 'up');
  }

  /** `ip` becomes the command, so the process id is the command's own. */
  private inside = (args: string[]) => ['netns', 'exec', this.namespace, process.execPath, CLI, ...args];

  override cli(args: string[], { env = {}, input = '' } = {}) {
    const options = {
      cwd: this.project,
      env: { ...this.env, ...env },
      extendEnv: false,
      reject: false,
      input,
    };
    const child = execa('ip', this.inside(args), options);
    this.onCleanup(() => child.kill('SIGKILL'));
    return child;
  }

  override async agent({ session = '', args = [] as string[] } = {}) {
    const env = { ...this.env, DOCKET_SESSION: session };
    const agent = await Agent.connect(
      new StdioClientTransport({
        command: 'ip',
        args: this.inside(['mcp', ...args]),
        cwd: this.project,
        env,
      }),
    );
    this.onCleanup(() => kill(agent.pid as number));
    return agent;
  }

  override async dispose() {
    await super.dispose().finally(() => ip('netns', 'delete', this.namespace));
  }
}

/** A cable between two machines and nothing else. Cutting it closes no connection: packets just stop. */
export function cable(one: Machine, other: Machine) {
  ip(
    '-n',
    one.namespace,
    'link',
    'add',
    'eth0',
    'type',
    'veth',
    'peer',
    'name',
    'eth0',
    'netns',
    other.namespace,
  );
  for (const { namespace, address } of [one, other]) {
    ip('-n', namespace, 'address', 'add', `${address}/24`, 'dev', 'eth0');
    ip('-n', namespace, 'link', 'set', 'eth0', 'up');
  }
  const set = (state: string) => () => void ip('-n', one.namespace, 'link', 'set', 'eth0', state);
  return { cut: set('down'), restore: set('up') };
}
