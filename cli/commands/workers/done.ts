import { callAsWorker } from '../../workers/as-worker';
import { textOf } from '../../workers/text';

export async function run(
  words: string[],
  { outcome, evidence, body = '' }: { outcome?: string; evidence?: string[]; body?: string },
): Promise<void> {
  await callAsWorker('docket_done', {
    summary: words.join(' '),
    outcome,
    evidence,
    body: await textOf([body]),
  });
}
