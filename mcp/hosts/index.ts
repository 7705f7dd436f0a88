import { homedir } from 'node:os';
import { type HostId, isHostId } from '#core/hosts/ids';
import { claude } from './claude.ts';
import { codex } from './codex.ts';
import { cursor } from './cursor.ts';
import { gemini } from './gemini.ts';
import type { Account, Host } from './host.ts';
import { opencode } from './opencode.ts';
import { pi } from './pi.ts';
import { vscode } from './vscode.ts';
import { warp } from './warp.ts';
import { windsurf } from './windsurf.ts';

export const hosts: Record<HostId, Host> = {
  claude,
  codex,
  gemini,
  cursor,
  vscode,
  windsurf,
  warp,
  opencode,
  pi,
};

export const hostOf = (id: string): Host | undefined => (isHostId(id) ? hosts[id] : undefined);

export function currentAccount(): Account {
  return { home: homedir(), platform: process.platform, env: process.env };
}
