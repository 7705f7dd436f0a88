import { join } from 'node:path';
import {
  bridgeCommand,
  HOOK_SECONDS,
  hook,
  hookCommand,
  LONG_WAIT_SECONDS,
  SERVER,
  server,
  TOOL_TIMEOUT_SECONDS,
  WAITING_HOOK_SECONDS,
} from './entries.ts';
import type { Account, Host } from './host.ts';

const folder = ({ home, env }: Account): string => join(env.GEMINI_CLI_HOME || home, '.gemini');

export const gemini: Host = {
  id: 'gemini',
  program: 'gemini',
  folder,
  nextSteps: ['restart'],
  rulesFile: (account) => join(folder(account), 'GEMINI.md'),
  files(setup) {
    const command = hookCommand(setup, 'gemini', 'powershell');
    const lasting = (seconds: number): Record<string, unknown> => ({
      name: SERVER,
      command,
      timeout: seconds * 1000,
    });
    const bridge = bridgeCommand(setup, LONG_WAIT_SECONDS);
    return [
      {
        path: join(folder(setup), 'settings.json'),
        entries: [
          server('mcpServers', { ...bridge, trust: true, timeout: TOOL_TIMEOUT_SECONDS * 1000 }),
          ...['SessionStart', 'BeforeAgent', 'AfterAgent', 'Notification', 'SessionEnd'].map((event) =>
            hook(event, lasting(HOOK_SECONDS)),
          ),
          hook('BeforeTool', lasting(WAITING_HOOK_SECONDS), '^ask_user$'),
          // Without the matcher it would fire before every request to the model.
          hook('PreCompress', lasting(HOOK_SECONDS), 'manual'),
        ],
      },
    ];
  },
};
