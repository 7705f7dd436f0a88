import { hostname } from 'node:os';
import type { AgentFacts } from '#core/model/session';

type Identity = Pick<AgentFacts, 'host' | 'conversation' | 'inherited' | 'hostProcess'>;

const HOSTS_BY_CLIENT: Record<string, string> = {
  'claude-code': 'claude',
  'codex-mcp-client': 'codex',
  'gemini-cli-mcp-client': 'gemini',
};

const filled = (value: unknown): string | undefined => (typeof value === 'string' && value) || undefined;

export const hostOfClient = (name = ''): string =>
  (Object.hasOwn(HOSTS_BY_CLIENT, name) && HOSTS_BY_CLIENT[name]) || name.slice(0, 60);

/** The conversation that a call's `_meta` names, on the hosts that name one. */
export const conversationIn = (meta: Record<string, unknown> = {}): string | undefined =>
  filled(meta.threadId) ?? filled(meta['vscode.conversationId']);

/** Who is calling a bridge. A host inside another inherits its variables, so only its own are believed. */
export function bridgeIdentity(client: string | undefined, meta?: Record<string, unknown>): Identity {
  const host = hostOfClient(client);
  const { CLAUDE_CODE_SESSION_ID, DOCKET_SESSION } = process.env;
  return {
    host,
    conversation: conversationIn(meta),
    inherited: (host === 'claude' && filled(CLAUDE_CODE_SESSION_ID)) || filled(DOCKET_SESSION),
    hostProcess: host === 'claude' || host === 'gemini' ? `${hostname()}:${process.ppid}` : undefined,
  };
}

/** The agent whose shell this command runs in, if a host's marker says that it does. */
export function shellIdentity(): Identity | undefined {
  const { env } = process;
  const named = filled(env.DOCKET_SESSION);
  if (env.CODEX_THREAD_ID || env.CODEX_SANDBOX)
    return { host: 'codex', inherited: filled(env.CODEX_THREAD_ID) ?? named };
  if (env.GEMINI_CLI) return { host: 'gemini', inherited: named };
  if (env.CLAUDECODE) {
    const hostProcess = filled(env.CLAUDE_PID) && `${hostname()}:${env.CLAUDE_PID}`;
    return { host: 'claude', inherited: filled(env.CLAUDE_CODE_SESSION_ID) ?? named, hostProcess };
  }
  if (env.CURSOR_AGENT) return { host: 'cursor', inherited: named };
  return env.OPENCODE ? { host: 'opencode', inherited: named } : undefined;
}
