import { join } from 'node:path';
import { bridgeCommand, LONG_WAIT_SECONDS, server, TOOL_TIMEOUT_SECONDS } from './entries';
import type { Account, Host } from './host';

const folder = ({ home, env }: Account): string => env.PI_CODING_AGENT_DIR || join(home, '.pi', 'agent');

export const pi: Host = {
  id: 'pi',
  program: 'pi',
  folder,
  nextSteps: ['restart'],
  rulesFile: (account) => join(folder(account), 'AGENTS.md'),
  files(setup) {
    const bridge = bridgeCommand(setup, LONG_WAIT_SECONDS);
    return [
      {
        path: join(folder(setup), 'mcp.json'),
        entries: [server('mcpServers', { ...bridge, exposure: 'direct', timeout: TOOL_TIMEOUT_SECONDS })],
      },
    ];
  },
};
