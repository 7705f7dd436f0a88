import { callAsWorker } from '../../workers/as-worker';

export function run(
  words: string[],
  { option, recommend, seconds }: { option?: string[]; recommend?: string; seconds?: string },
): Promise<void> {
  return callAsWorker('docket_wait', {
    question: words.join(' '),
    options: option,
    recommendation: recommend,
    seconds,
  });
}
