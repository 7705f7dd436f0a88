import { homedir } from 'node:os';
import { type HostId, isHostId } from '#core/hosts/ids';
import { claude } from './claude';
import { codex } from './codex';
import { cursor } from './cursor';
import { gemini } from './gemini';
import type { Account, Host } from './host';
import { opencode } from './opencode';
import { pi } from './pi';
import { vscode } from './vscode';
import { warp } from './warp';
import { windsurf } from './windsurf';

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
