import { answerText } from '#core/agent-text/answers';
import { itemsText } from '#core/agent-text/items';
import { indented, lines } from '#core/agent-text/lines';
import type { Decision } from '#core/api/decisions';
import * as generous from '#core/generous';
import type { ToolHandler } from './tool';

const MOST_FOUND = 10;
const input = generous.object({ query: generous.text(500).optional() });

/** Indented whole: another conversation's answer must not read as an answer to this one. */
function decisionText(decision: Decision): string {
  const day = new Date(decision.at).toISOString().slice(0, 10);
  return `  ${day}${decision.corrected ? ', since corrected' : ''}: ${indented(answerText(decision, decision.at))}`;
}

export const read: ToolHandler = async (args, dispatch) => {
  const { query } = generous.parse(input, args);
  if (!query) return { answers: await dispatch.query('recentAnswers', {}), after: itemsText };
  const { decisions, total } = await dispatch.query('decisions', { query, limit: MOST_FOUND });
  if (total === 0) return { text: 'No decision in this project matches.' };
  return {
    text: lines(
      `Past decisions in this project (${decisions.length} of ${total}):`,
      ...decisions.map(decisionText),
    ),
  };
};
