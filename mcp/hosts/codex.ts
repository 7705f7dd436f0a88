import { join } from 'node:path';
import {
  bridgeCommand,
  HOOK_SECONDS,
  hook,
  hookCommand,
  LONG_WAIT_SECONDS,
  server,
  TOOL_TIMEOUT_SECONDS,
  WAITING_HOOK_SECONDS,
} from './entries.ts';
import type { Account, Host } from './host.ts';

const folder = ({ home, env }: Account): string => env.CODEX_HOME || join(home, '.codex');

/** Codex gives a server almost none of its environment, unless the names are listed. */
const PASSED_ON = [
  ...['DOCKET_PORT', 'DOCKET_PROJECT', 'DOCKET_SESSION', 'CODEX_HOME'],
  ...['DISPLAY', 'WAYLAND_DISPLAY', 'XAUTHORITY', 'DBUS_SESSION_BUS_ADDRESS', 'XDG_RUNTIME_DIR'],
];

/** Codex allows the hooks that run as a turn or a session ends no longer than this. */
const PARTING_HOOK_SECONDS = 3;

export const codex: Host = {
  id: 'codex',
  program: 'codex',
  folder,
  nextSteps: ['restart', 'trustHooks'],
  rulesFile: (account) => join(folder(account), 'AGENTS.md'),
  files(setup) {
    const command = hookCommand(setup, 'codex', 'either');
    return [
      {
        path: join(folder(setup), 'config.toml'),
        entries: [
          // Not `required`: Codex would refuse to start for someone who deleted Docket's home.
          server('mcp_servers', {
            ...bridgeCommand(setup, LONG_WAIT_SECONDS),
            env_vars: PASSED_ON,
            tool_timeout_sec: TOOL_TIMEOUT_SECONDS,
            default_tools_approval_mode: 'approve',
            // Called from a script, a wait would be cut at 30 s.
            omit_tools_from: ['code_mode', 'deferred'],
          }),
        ],
      },
      {
        path: join(folder(setup), 'hooks.json'),
        entries: [
          ...['SessionStart', 'UserPromptSubmit', 'Stop'].map((event) =>
            hook(event, { command, timeout: HOOK_SECONDS }),
          ),
          ...['Interrupt', 'SessionEnd'].map((event) =>
            hook(event, { command, timeout: PARTING_HOOK_SECONDS }),
          ),
          hook('PermissionRequest', { command, timeout: WAITING_HOOK_SECONDS }),
          hook('PreToolUse', { command, timeout: WAITING_HOOK_SECONDS }, '^request_user_input$'),
        ],
      },
    ];
  },
};
