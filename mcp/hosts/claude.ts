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

const folder = ({ home, env }: Account): string => env.CLAUDE_CONFIG_DIR || join(home, '.claude');

export const claude: Host = {
  id: 'claude',
  program: 'claude',
  folder,
  nextSteps: ['restart'],
  files(setup) {
    const command = hookCommand(setup, 'claude', 'bash');
    const bridge = bridgeCommand(setup, LONG_WAIT_SECONDS);
    return [
      {
        path: join(setup.env.CLAUDE_CONFIG_DIR || setup.home, '.claude.json'),
        entries: [server('mcpServers', { type: 'stdio', ...bridge, timeout: TOOL_TIMEOUT_SECONDS * 1000 })],
      },
      {
        path: join(folder(setup), 'settings.json'),
        entries: [
          { kind: 'member', path: ['permissions', 'allow'], value: `mcp__${SERVER}` },
          ...['SessionStart', 'UserPromptSubmit', 'Stop', 'SessionEnd'].map((event) =>
            hook(event, { command, timeout: HOOK_SECONDS }),
          ),
          hook('PermissionRequest', { command, timeout: WAITING_HOOK_SECONDS }),
        ],
      },
    ];
  },
};
