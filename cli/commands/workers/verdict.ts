import { Refusal } from '#core/refusal';
import { print } from '../../print';
import { reportText, workerText } from '../../workers/describe';
import { printExact } from '../../workers/exact';
import { reachAsPerson } from '../../workers/person';
import { textOf } from '../../workers/text';

const RULINGS = { accept: 'accept', 'send-back': 'sendBack', reject: 'reject' } as const;

export async function run(
  worker: string,
  word: keyof typeof RULINGS | undefined,
  words: string[],
  options: { version?: string; patch?: boolean },
): Promise<void> {
  const app = await reachAsPerson();
  const named = options.version === undefined ? undefined : Number(options.version);
  if (named !== undefined && !Number.isInteger(named))
    throw new Refusal(`--version is “${options.version}”. Give a number.`);
  const review = await app.query('review', { worker, version: named });
  const { number, outcome, verdict } = review.version;
  if (options.patch) {
    if (word) throw new Refusal('--patch only prints the patch, so it takes no ruling.');
    return printExact(Buffer.from(await app.query('workerPatch', { worker, version: number }), 'base64'));
  }
  if (!word) {
    const next = verdict
      ? ''
      : `\n\nRule on it: docket verdict ${worker} accept|send-back|reject --version ${number}`;
    return print(
      `${workerText(review.worker)}\n\nVersion ${number}, ${outcome}\n${reportText({ ...review.version, ...review })}${next}`,
    );
  }
  if (review.replaces && named === undefined && !verdict) {
    throw new Refusal(
      `Version ${number} has replaced one that had no verdict. Read it with \`docket verdict ${worker}\`, then add --version ${number}.`,
    );
  }
  const row = await app.send('verdict', {
    worker,
    version: number,
    ruling: RULINGS[word],
    note: await textOf(words),
  });
  print(workerText(row));
  if (word === 'accept' && review.version.files.length > 0)
    print('The patch is applied to the checkout, and not staged.');
}
