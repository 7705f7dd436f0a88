import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import type { Scratch } from '../support/scratch';
import type { Measure } from './figure';
import { fill } from './items';
import { peerFile } from './peers';

/** What Claude Code's prompt hook adds, counted with o200k_base, since that tokenizer is public. */
async function tokensAdded(docket: Scratch, open: number, turnReview: boolean) {
  const { encode } = createRequire(import.meta.url)(peerFile('gpt-tokenizer'));
  writeFileSync(join(docket.home, 'config.json'), JSON.stringify({ turnReview }));
  await docket.serve();
  const env = { CLAUDE_CODE_SESSION_ID: 'one', CLAUDE_CODE_ENTRYPOINT: 'cli' };
  await fill(await docket.agent({ name: 'claude-code', env }), open);
  const input = JSON.stringify({
    hook_event_name: 'UserPromptSubmit',
    session_id: 'one',
    cwd: docket.project,
    prompt: 'Carry on.',
  });
  const { stdout } = await docket.cli(['hook', 'claude'], { env, input });
  const added = stdout ? JSON.parse(stdout).hookSpecificOutput.additionalContext : '';
  // A hook that fails is silent too, which would pass for a small figure.
  if (open > 0) expect(added).toContain('Q1');
  return encode(added).length;
}

export const context: Measure = async (newHome) => {
  const full = await tokensAdded(newHome(), 10, true);
  const empty = await tokensAdded(newHome(), 0, false);
  return [
    {
      what: 'context added to a prompt, 10 open items and Deep dive on',
      docket: `${full} tokens`,
      goal: '250 tokens',
      met: full <= 250,
    },
    { what: 'the same, empty and Deep dive off', docket: `${empty} tokens`, goal: 'none', met: empty === 0 },
  ];
};
