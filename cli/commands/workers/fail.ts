import { callAsWorker } from '../../workers/as-worker';

export const run = (words: string[]): Promise<void> =>
  callAsWorker('docket_fail', { reason: words.join(' ') });
