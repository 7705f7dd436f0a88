import { join } from 'node:path';
import { bridgeCommand, LONG_WAIT_SECONDS, server, xdgConfig } from './entries';
import type { Account, Host } from './host';

function applicationData(account: Account): string {
  if (account.platform === 'win32') return account.env.APPDATA || join(account.home, 'AppData', 'Roaming');
  if (account.platform === 'darwin') return join(account.home, 'Library', 'Application Support');
  return xdgConfig(account);
}

const folder = (account: Account): string => join(applicationData(account), 'Code', 'User');

export const vscode: Host = {
  id: 'vscode',
  program: 'code',
  folder,
  nextSteps: ['restart', 'allowTools'],
  files: (setup) => [
    {
      path: join(folder(setup), 'mcp.json'),
      entries: [server('servers', { type: 'stdio', ...bridgeCommand(setup, LONG_WAIT_SECONDS) })],
    },
  ],
};
