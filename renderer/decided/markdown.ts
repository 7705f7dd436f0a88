import type { Decision } from '#core/api/decisions';
import { type Letters, labelOf } from '#core/labels';
import { isQueued } from '#core/model/answer';
import type { Translate } from '../i18n/text';
import { answerText, passedOver } from '../rows/answer-text';

interface Wording {
  t: Translate;
  language: string;
  letters: Letters;
  /** The project, host and session that asked. */
  originOf(decision: Decision): string[];
}

/** Later lines stay inside their list item, so that no text can pass for another decision. */
const bullet = (text: string, indent: string): string =>
  `${indent}- ${text.replace(/\r\n?|\n/g, `\n${indent}  `)}`;

function entry(decision: Decision, { t, language, letters, originOf }: Wording): string {
  const { asked, item, session, attachments } = decision;
  const { lean, options } = passedOver(decision);
  const stage = session === undefined ? 'recorded' : isQueued(decision) ? 'queued' : 'delivered';
  const facts = [
    new Date(decision.at).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' }),
    ...originOf(decision),
    t(`source.${decision.source}`),
    t(`receipt.${stage}`),
    attachments && t('reply.pictures', { count: attachments.length }),
    decision.corrected && t('decided.corrected'),
    decision.corrects && t('decided.correction'),
  ];
  const details = [
    lean && `${t('row.lean')}: ${lean}`,
    options.length > 0 && t('decided.otherOptions', { options: options.join(', ') }),
    `**${t('bar.name')}:** ${answerText(decision, t)}`,
    facts.filter(Boolean).join(' · '),
  ];
  return [
    bullet(`**${labelOf({ list: asked.list, number: item }, letters)}** ${asked.text}`, ''),
    ...details.flatMap((detail) => (detail ? bullet(detail, '  ') : [])),
  ].join('\n');
}

/** Decisions as a Markdown list, for a pull request or a note. */
export const decisionsMarkdown = (decisions: Decision[], wording: Wording): string =>
  `${decisions.map((decision) => entry(decision, wording)).join('\n')}\n`;
