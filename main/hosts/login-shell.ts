import { delimiter } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { shellEnv } from 'shell-env';
import { SECOND } from '#core/limits';
import { HOST_HOMES } from '#mcp/link/app-environment';

/** A profile can stop to ask something, and would never go on. */
const PATIENCE_MS = 5 * SECOND;

type Environment = NodeJS.ProcessEnv;

async function readProfile(): Promise<Environment> {
  const nothing: Environment = {};
  const all = await Promise.race([shellEnv(), sleep(PATIENCE_MS, nothing, { ref: false })]);
  return Object.fromEntries([...HOST_HOMES, 'PATH'].map((name) => [name, all[name]]));
}

let profile: Promise<Environment> | undefined;

/** An app started from the Dock or at login lacks what the shell's profile sets. This adds the PATH and the hosts' homes. */
export async function loginEnvironment(): Promise<Environment> {
  if (!process.env.SHELL) return process.env;
  profile ??= readProfile();
  const shell = await profile;
  return { ...shell, ...process.env, PATH: [process.env.PATH, shell.PATH].filter(Boolean).join(delimiter) };
}
