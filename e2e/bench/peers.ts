// The other servers, each started as a host would start it.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { execa } from 'execa';
import { Agent } from '../support/agent';
import type { Scratch } from '../support/scratch';

export const peerFile = (path: string) => join(process.env.BENCH_PEERS as string, 'node_modules', path);

async function connect(home: Scratch, args: string[], env = {}) {
  const transport = new StdioClientTransport({
    command: process.execPath,
    args,
    cwd: home.project,
    env: { ...home.env, ...env },
    stderr: 'ignore',
  });
  const agent = await Agent.connect(transport);
  home.onCleanup(agent.close);
  return agent;
}

/** Sets backlog.md up in the home's project, and gives the way to start its server. */
export async function backlog(home: Scratch) {
  const cli = peerFile('backlog.md/cli.js');
  await execa(process.execPath, [cli, 'init', 'storefront', '--defaults', '--integration-mode', 'none'], {
    cwd: home.project,
    env: home.env,
    extendEnv: false,
  });
  return () => connect(home, [cli, 'mcp', 'start']);
}

/** It opens a browser for each question. Ours only notes the address, in `opened`. */
export function vibePowerpack(home: Scratch) {
  const programs = join(home.folder, 'bin');
  const opened = join(home.folder, 'opened');
  mkdirSync(programs);
  writeFileSync(opened, '');
  const browser = '#!/bin/sh\nprintf %s "$1" | cut -d= -f2- > "$OPENED"\n';
  writeFileSync(join(programs, 'google-chrome'), browser, { mode: 0o755 });
  const env = { PATH: `${programs}:${home.env.PATH}`, OPENED: opened };
  return { opened, start: () => connect(home, [peerFile('mcp-vibepowerpack/dist/index.js')], env) };
}
