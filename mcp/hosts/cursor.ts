import { join } from 'node:path';
import { endingOf, promptEvent } from '../hooks/common.ts';
import { type Dialect, textOf } from '../hooks/dialect.ts';
import { bridgeCommand, HOOK_SECONDS, hookCommand, SHORT_WAIT_SECONDS, server } from './entries.ts';
import type { Account, Entry, Host } from './host.ts';

const folder = ({ home }: Account): string => join(home, '.cursor');

const hooks: Dialect = {
  // Its chats share one bridge and their calls name none, so the chat that was prompted last has the bridge.
  caller: (payload, { env }) => ({
    conversation: textOf(payload.conversation_id) ?? textOf(payload.session_id),
    folder: textOf((payload.workspace_roots as unknown[] | undefined)?.[0]) ?? env.CURSOR_PROJECT_DIR,
    process: 'cursor',
  }),
  isHeadless: () => false,
  event(payload) {
    switch (payload.hook_event_name) {
      case 'sessionStart':
        return { kind: 'start', source: 'new' };
      case 'beforeSubmitPrompt':
        return promptEvent(payload);
      case 'afterAgentResponse':
        return { kind: 'said', message: endingOf(payload.text) };
      case 'preCompact':
        return { kind: 'compacting' };
      case 'stop':
        if (payload.status === 'aborted' || payload.status === 'error') return { kind: 'interrupt' };
        return { kind: 'stop', message: '', continued: Number(payload.loop_count) > 0 };
      default:
        return payload.hook_event_name === 'sessionEnd' ? { kind: 'end' } : undefined;
    }
  },
  reply(_payload, { kind }, text) {
    if (kind === 'stop') return { followup_message: text };
    return kind === 'prompt' ? { continue: true, additional_context: text } : { additional_context: text };
  },
};

export const cursor: Host = {
  id: 'cursor',
  program: 'cursor-agent',
  folder,
  hooks,
  nextSteps: ['restart', 'allowTools', 'pasteRules'],
  files(setup) {
    const value = { command: hookCommand(setup, 'cursor', 'powershell'), timeout: HOOK_SECONDS };
    const events = [
      'sessionStart',
      'beforeSubmitPrompt',
      'afterAgentResponse',
      'preCompact',
      'stop',
      'sessionEnd',
    ];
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
