import { join } from 'node:path';
import { bridgeCommand, HOOK_SECONDS, hookCommand, SHORT_WAIT_SECONDS, server } from './entries.ts';
import type { Account, Entry, Host } from './host.ts';

const folder = ({ home }: Account): string => join(home, '.cursor');

export const cursor: Host = {
  id: 'cursor',
  program: 'cursor-agent',
  folder,
  nextSteps: ['restart', 'allowTools', 'pasteRules'],
  files(setup) {
    const value = { command: hookCommand(setup, 'cursor', 'powershell'), timeout: HOOK_SECONDS };
    const events = ['sessionStart', 'beforeSubmitPrompt', 'preCompact', 'stop', 'sessionEnd'];
    return [
      {
        path: join(folder(setup), 'mcp.json'),
        entries: [server('mcpServers', bridgeCommand(setup, SHORT_WAIT_SECONDS))],
      },
      {
        path: join(folder(setup), 'hooks.json'),
        entries: [
          { kind: 'default', path: ['version'], value: 1 },
          ...events.map((event): Entry => ({ kind: 'member', path: ['hooks', event], value })),
        ],
      },
    ];
  },
};
