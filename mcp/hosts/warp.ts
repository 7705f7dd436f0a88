import { join } from 'node:path';
import { bridgeCommand, LONG_WAIT_SECONDS, server } from './entries';
import type { Account, Host } from './host';

const folder = ({ home }: Account): string => join(home, '.warp');

export const warp: Host = {
  id: 'warp',
  program: 'warp-terminal',
  folder,
  nextSteps: ['restart', 'allowTools', 'pasteRules'],
  files: (setup) => [
    {
      path: join(folder(setup), '.mcp.json'),
      entries: [server('mcpServers', bridgeCommand(setup, LONG_WAIT_SECONDS))],
    },
  ],
};
