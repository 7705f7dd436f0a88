// Each host's flags for a worker. They add Docket's tools for this one run, so no host need be connected.
import { homedir } from 'node:os';
import { stringify } from 'smol-toml';
import type { Launch } from '#core/api/workers';
import type { Assignment } from '#core/workers/events';
import type { WorkerHost } from '#core/workers/hosts';
import { SERVER } from '#mcp/hosts/entries';
import { hosts } from '#mcp/hosts/index';
import { launcherPath } from '#mcp/link/launcher';
import { type Environment, findProgram } from './environment';

interface Parts extends Assignment {
  prompt: string;
  server: Record<string, unknown>;
  hooks: Record<string, unknown[]>;
}

type Flags = Pick<Launch, 'args' | 'files'> & { env?: Environment };

const flag = (name: string, value: string | undefined): string[] => (value ? [name, value] : []);

const claude = ({ readOnly, model, thinking, server, hooks, prompt }: Parts): Flags => ({
  args: [
    ...flag('--model', model),
    ...flag('--effort', thinking),
    ...(readOnly
      ? ['--permission-mode', 'dontAsk', '--tools', 'Read,Grep,Glob']
      : ['--permission-mode', 'acceptEdits']),
    ...['--strict-mcp-config', '--mcp-config', JSON.stringify({ mcpServers: { [SERVER]: server } })],
    ...['--allowedTools', `mcp__${SERVER}`, '--settings', JSON.stringify({ hooks })],
    ...['--', prompt],
  ],
});

/** `-c` takes one TOML value for each key. */
function overrides(table: string, values: object): string[] {
  return Object.entries(values).flatMap(([key, value]) =>
    typeof value === 'object' && !Array.isArray(value)
      ? overrides(`${table}.${key}`, value)
      : ['-c', `${table}.${stringify({ [key]: value }).trim()}`],
  );
}

// No hooks: Codex would hold the worker at a dialog until the person trusted them.
const codex = ({ readOnly, model, thinking, server, prompt }: Parts): Flags => ({
  args: [
    '--no-daemon',
    ...flag('-m', model),
    ...flag('-c', thinking && `model_reasoning_effort=${thinking}`),
    ...(readOnly ? ['-s', 'read-only', '-a', 'never'] : ['-s', 'workspace-write', '-a', 'on-request']),
    ...overrides(`mcp_servers.${SERVER}`, { ...server, enabled: true, required: true }),
    ...['--', prompt],
  ],
});

const GEMINI_READERS = ['read_file', 'read_many_files', 'list_directory', 'glob', 'grep_search'];
const GEMINI_READ_ONLY = stringify({
  rule: [
    { toolName: GEMINI_READERS, decision: 'allow', priority: 999 },
    { toolName: '*', mcpName: SERVER, decision: 'allow', priority: 999 },
    { toolName: '*', decision: 'deny', priority: 998 },
  ],
});
const GEMINI_BUDGETS: Record<string, number> = { low: 1_024, high: 24_576 };

function gemini({ readOnly, model, thinking, server, hooks, prompt }: Parts): Flags {
  const thinkingConfig = { thinkingBudget: GEMINI_BUDGETS[thinking ?? ''] };
  const customOverrides = thinking
    ? [{ match: { overrideScope: 'core' }, modelConfig: { generateContentConfig: { thinkingConfig } } }]
    : [];
  const settings = { mcpServers: { [SERVER]: server }, hooks, modelConfigs: { customOverrides } };
  return {
    files: {
      'settings.json': JSON.stringify(settings),
      ...(readOnly && { 'read-only.toml': GEMINI_READ_ONLY }),
    },
    env: { GEMINI_CLI_SYSTEM_DEFAULTS_PATH: 'settings.json' },
    args: [
      ...flag('-m', model),
      // Not its `plan` mode, which the model can leave for full access.
      ...(readOnly
        ? ['--approval-mode', 'default', '--policy', 'read-only.toml']
        : ['--approval-mode', 'auto_edit']),
      ...['--allowed-mcp-server-names', SERVER, `--prompt-interactive=${prompt}`],
    ],
  };
}

const FLAGS: Record<WorkerHost, (parts: Parts) => Flags> = { claude, codex, gemini };

export function launchOf(home: string, worker: Assignment, prompt: string, shell: Environment): Launch {
  const own = {
    DOCKET_HOME: home,
    DOCKET_WORKER: worker.id,
    DOCKET_PROJECT: worker.project,
    DOCKET_SESSION: worker.key,
  };
  const setup = { home: homedir(), platform: process.platform, env: shell, launcher: launcherPath(home) };
  const parts: Parts = { ...worker, prompt, server: {}, hooks: {} };
  // The same entries that `docket connect` writes, so that a connected host runs each hook once.
  for (const entry of hosts[worker.host].files(setup).flatMap(({ entries }) => entries)) {
    const [section, event = ''] = entry.path;
    if (entry.kind === 'server') parts.server = { ...entry.value, env: own };
    else if (section === 'hooks') parts.hooks[event] = [...(parts.hooks[event] ?? []), entry.value];
  }
  const { args, files, env } = FLAGS[worker.host](parts);
  return {
    program: findProgram(worker.host, shell) ?? worker.host,
    args,
    files,
    cwd: worker.worktree?.path ?? worker.checkout,
    env: { ...shell, ...own, ...env, PATH: `${shell.PATH}:${home}/bin` },
  };
}
