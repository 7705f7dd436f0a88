import { expect } from '@playwright/test';
import type { Scratch } from '../support/scratch';

/** What a command that must succeed printed, on both streams. */
export async function said(docket: Scratch, args: string[], options = {}) {
  const { stdout, stderr, exitCode } = await docket.cli(args, options);
  expect(exitCode, stderr).toBe(0);
  return `${stdout}\n${stderr}`.trim();
}

/** Why a command that must fail did. */
export async function refused(docket: Scratch, args: string[], options = {}) {
  const { stdout, stderr, exitCode } = await docket.cli(args, options);
  expect(exitCode, stdout).toBe(1);
  return stderr;
}

/** The address and code in an invitation. */
export function invitationIn(text: string) {
  const [, url, code] = /docket pair (http\S+) (\S+)/.exec(text) ?? [];
  return { url, code };
}
