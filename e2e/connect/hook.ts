import type { Scratch } from '../support/scratch';

/** Runs `docket hook` as a host would. */
export const hook = (docket: Scratch, host: string, payload: object, env = {}) =>
  docket.cli(['hook', host], { input: JSON.stringify({ cwd: docket.project, ...payload }), env });
