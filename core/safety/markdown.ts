import { outcomeOf } from '../buttons';
import { english } from '../i18n/english';
import { LIST_NAMES, LISTS } from '../lists';
import type { Answer } from '../model/answer';
import { isClosed } from '../model/item';
import type { Exported, ExportedItem, ExportedProject } from './exported';

const LINE_END = /\r\n?|\n/;

/** Keeps its Markdown, but is no HTML and loads no picture in whatever shows the export. */
const harmless = (text: string): string => text.replace(/<(?=[a-z/!?])/gi, '&lt;').replaceAll('![', '!&#91;');

const inline = (text: string): string => harmless(text).split(LINE_END).join(' ');

/** Quoted, so that no line of it can pass for a heading or an answer. */
const quoted = (text: string, indent = ''): string =>
  harmless(text)
    .split(LINE_END)
    .map((line) => `${indent}> ${line}`.trimEnd())
    .join('\n');

const time = (at: number): string => `${new Date(at).toISOString().slice(0, 16).replace('T', ' ')} UTC`;

function facts(named: Record<string, string | false | undefined>): string[] {
  return Object.entries(named).flatMap(([name, value]) => (value ? `- ${name}: ${inline(value)}` : []));
}

function answerLines(
  { asked, verdict, source, at, text, attachments = [] }: Answer,
  item: ExportedItem,
): string[] {
  const outcome = english(outcomeOf(asked.list, verdict));
  return [
    `- **Answer: ${outcome}** (${source}, ${time(at)})`,
    ...(text ? [quoted(text, '  ')] : []),
    ...facts({ 'Worded then': asked.text !== item.text && asked.text }).map((line) => `  ${line}`),
    ...attachments.map(({ id }) => `  - Picture: ${id}`),
  ];
}

function itemBlocks(item: ExportedItem, { sessions }: ExportedProject): string[] {
  const session = sessions.find(({ id }) => id === item.session);
  const { task } = item;
  const details = facts({
    Lean: item.lean,
    Options: item.options?.join(' | '),
    Stakes: item.stakes !== 'medium' && item.stakes,
    Reason: item.reason,
    Link: item.open ?? task?.sourceUrl,
    List: task?.list,
    Priority: task?.priority,
    Category: task?.category,
    Due: task?.dueDate,
    Added: [time(item.createdAt), session?.host, session?.title ?? session?.branch]
      .filter(Boolean)
      .join(', '),
  });
  return [
    `#### ${item.label} (${item.state})`,
    quoted([item.text, task?.description].filter(Boolean).join('\n\n')),
    [...details, ...item.answers.flatMap((answer) => answerLines(answer, item))].join('\n'),
  ];
}

function projectBlocks(project: ExportedProject): string[] {
  const groups = [
    ...LISTS.map((list) => ({
      name: LIST_NAMES[list],
      items: project.items.filter((item) => item.list === list && !isClosed(item)),
    })),
    { name: 'Closed', items: project.items.filter(isClosed) },
  ];
  return [
    `## ${inline(project.name)}`,
    ...groups
      .filter(({ items }) => items.length > 0)
      .flatMap(({ name, items }) => [`### ${name}`, ...items.flatMap((item) => itemBlocks(item, project))]),
  ];
}

export function exportMarkdown({ docket, exportedAt, projects }: Exported): string {
  const head = ['# Docket', `Exported ${time(exportedAt)} by Docket ${docket}.`];
  return `${[...head, ...projects.flatMap(projectBlocks)].join('\n\n')}\n`;
}
