import { readdirSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { excerpt } from '#core/agent-text/lines';
import type { Dispatch } from '#core/api/client';
import { english } from '#core/i18n/english';
import { Refusal } from '#core/refusal';
import type { DeliverableRow } from '#core/workers/deliverable';
import { OUTCOMES, type Outcome } from '#core/workers/events';
import { print } from '../../print';
import { scopeOf } from '../../reach';
import { deliverableLine } from '../../workers/describe';
import { edited, readText } from '../../workers/own-text';
import { choose, isAtTerminal, reachAsPerson } from '../../workers/person';

interface Options {
  from?: string;
  as?: Outcome;
  title?: string;
}

const MOST_FILES = 7;

function newestTexts(): string[] {
  const changed = (name: string): number => statSync(name, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const names = readdirSync('.').filter((name) => /\.(md|txt)$/i.test(name));
  return names.sort((a, b) => changed(b) - changed(a)).slice(0, MOST_FILES);
}

async function pick(app: Dispatch): Promise<string | undefined> {
  if (!isAtTerminal()) throw new Refusal('Without a terminal, say what to save: --from w1, or --from FILE.');
  const workers = (await app.query('workers', { scope: await scopeOf({}) })).filter(
    ({ accepted }) => accepted,
  );
  return choose<string | undefined>('Save which?', [
    ...workers.map(({ id, title }): [string, string] => [`${id}  ${title}`, id]),
    ...newestTexts().map((name): [string, string] => [excerpt(name, 80), name]),
    ['A new text', undefined],
  ]);
}

async function saveOwn(
  app: Dispatch,
  file: string | undefined,
  { as, title }: Options,
): Promise<DeliverableRow> {
  const text = file === undefined ? '' : await readText(file);
  const facts = { title, origin: file && resolve(file), scope: await scopeOf({}) };
  if (!isAtTerminal()) return app.send('saveText', { ...facts, body: text, outcome: as ?? 'findings' });
  return edited(text, async (body) => {
    const names = OUTCOMES.map((one): [string, Outcome] => [english(`deliverable.outcome.${one}`), one]);
    return app.send('saveText', { ...facts, body, outcome: as ?? (await choose('Save it as?', names)) });
  });
}

export async function run(options: Options): Promise<void> {
  const app = await reachAsPerson();
  const from = options.from ?? (await pick(app));
  const worker = from?.match(/^w\d+$/i)?.[0];
  if (worker && (options.as || options.title))
    throw new Refusal(
      "A worker's version is saved as it was accepted, so it takes neither --as nor --title.",
    );
  print(
    deliverableLine(worker ? await app.send('saveVersion', { worker }) : await saveOwn(app, from, options)),
  );
}
