import { reachAsPerson } from '../../workers/person';
import { textOf } from '../../workers/text';

export async function run(worker: string, words: string[]): Promise<void> {
  const app = await reachAsPerson();
  const text = await textOf(words.length > 1 && words[0] === '--' ? words.slice(1) : words);
  const { id, receipt, running } = await app.send('tellWorker', { worker, text, wait: true });
  if (receipt?.deliveredAt !== undefined) return console.log(`Delivered to ${id}.`);
  if (!running) throw new Error(`${id} ended before it took the message.`);
  console.log(
    `Queued for ${id}, which takes it at its next step. \`docket workers\` shows whether it still waits.`,
  );
}
