import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { bridgeCommand, LONG_WAIT_SECONDS, server, TOOL_TIMEOUT_SECONDS, xdgConfig } from './entries';
import type { Account, Host } from './host';

const folder = (account: Account): string => join(xdgConfig(account), 'opencode');

export const opencode: Host = {
  id: 'opencode',
  program: 'opencode',
  folder,
  nextSteps: ['restart'],
  rulesFile: (account) => join(folder(account), 'AGENTS.md'),
  files(setup) {
    const { command, args } = bridgeCommand(setup, LONG_WAIT_SECONDS);
    const plain = join(folder(setup), 'opencode.json');
    const commented = `${plain}c`;
    return [
      {
        path: existsSync(commented) && !existsSync(plain) ? commented : plain,
        entries: [
          server('mcp', { type: 'local', command: [command, ...args], timeout: TOOL_TIMEOUT_SECONDS * 1000 }),
        ],
      },
    ];
  },
};
