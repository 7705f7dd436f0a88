import type { Command } from 'commander';
import { LIMITS } from '#core/limits';
import { CHANGES, historyText, outcomeText, pageText } from '#core/tasks/text';
import { print } from '../print';
import { reach, scopeOf } from '../reach';

/** Every subcommand of `docket task`. Commander passes the subcommand last. */
export async function run(...given: unknown[]): Promise<void> {
  const command = given.at(-1) as Command;
  const action = command.name() as keyof typeof CHANGES | 'list' | 'history';
  // A misspelt subcommand arrives as an argument of the default one.
  if (action === 'list' && command.args.length > 0)
    command.error(`error: unknown command '${command.args[0]}'. See docket task --help.`);
  const { json, all, due, source, ...options } = command.opts();
  const [app, scope] = await Promise.all([reach(), scopeOf({})]);
  const named = { [action === 'add' ? 'title' : 'label']: command.args.join(' ') };
  const input = { ...options, ...named, dueDate: due, sourceUrl: source, scope };
  const show = (value: unknown, text: string): void =>
    json ? console.log(JSON.stringify(value, undefined, 2)) : print(text);

  if (action === 'list') {
    const page = await app.query('tasks', {
      limit: LIMITS.openItemsPerProject,
      ...input,
      ...(all && { project: '*' }),
    });
    return show(page.tasks, pageText(page));
  }
  if (action === 'history') {
    const { task, history } = await app.query('taskHistory', input);
    return show({ ...task, history }, historyText(task, history));
  }
  const task = await app.send(CHANGES[action].command, input);
  show(task, outcomeText(action, task));
}
