import { join } from 'node:path';
import { bridgeCommand, SHORT_WAIT_SECONDS, server } from './entries';
import type { Account, Host } from './host';

const folder = ({ home }: Account): string => join(home, '.codeium', 'windsurf');

export const windsurf: Host = {
  id: 'windsurf',
  program: 'windsurf',
  folder,
  nextSteps: ['restart', 'allowTools'],
  rulesFile: (account) => join(folder(account), 'memories', 'global_rules.md'),
  files: (setup) => [
    {
      path: join(folder(setup), 'mcp_config.json'),
      entries: [server('mcpServers', bridgeCommand(setup, SHORT_WAIT_SECONDS))],
    },
  ],
};
