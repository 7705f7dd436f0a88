import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { loginEnvironment } from '../hosts/login-shell';

export type Environment = Record<string, string>;

/** What ties a process to one agent, one repository or Docket's own runtime. */
const NOT_HANDED_ON =
  /^(CLAUDECODE|CLAUDE_PID|CLAUDE_PROJECT_DIR|CLAUDE_CODE_(SESSION|MESSAGING|ENTRYPOINT).*|CODEX_(THREAD_ID|SANDBOX.*)|GEMINI_CLI|DOCKET_(SESSION|WORKER|PASSWORD)|ELECTRON_RUN_AS_NODE|GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR)|TMUX_PANE|PWD|OLDPWD)$/;

/** A worker gets the environment of the shell that started it, or else the person's login shell's. */
export async function workerEnvironment(shell?: Environment): Promise<Environment> {
  const entries = Object.entries(shell ?? (await loginEnvironment()));
  return Object.fromEntries(
    entries.flatMap(([name, value]) =>
      value === undefined || NOT_HANDED_ON.test(name) ? [] : [[name, value]],
    ),
  );
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function findProgram(name: string, { PATH = '' }: Environment): string | undefined {
  return PATH.split(delimiter)
    .filter(Boolean)
    .map((folder) => join(folder, name))
    .find(isProgram);
}
