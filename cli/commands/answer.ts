import { answerLabel } from '#core/agent-text/answers';
import { indented } from '#core/agent-text/lines';
import { outcomeOf } from '#core/buttons';
import { english } from '#core/i18n/english';
import { Refusal } from '#core/refusal';
import { print } from '../print';
import { reach, scopeOf } from '../reach';

export async function run(words: string[], options: { all?: boolean }): Promise<void> {
  const [app, scope] = await Promise.all([reach(), scopeOf(options)]);
  const { answers, skipped } = await app.send('answerLine', { line: words.join(' '), scope });
  const skips = skipped.map(({ label, why }) => `${english(`skipped.${why}`, { label })}.`);
  if (answers.length === 0) throw new Refusal(['Nothing was sent.', ...skips].join('\n'));
  for (const answer of answers) {
    const outcome = english(outcomeOf(answer.asked.list, answer.verdict));
    const by = answer.source === 'press' ? " (as this agent's press)" : '';
    print(`${answerLabel(answer)} ${outcome}${by}${answer.text ? `: ${indented(answer.text)}` : ''}`);
  }
  for (const skip of skips) print(skip);
}
