import { lines } from '#core/agent-text/lines';
import type { UpdateOutcome } from '#core/threads/update';
import type { ToolHandler } from './tool';
import { waitOutput } from './wait';

function outcomeText({ added, changed, closed, dropped, cleared }: UpdateOutcome): string {
  const did = (verb: string, labels?: string[]): string | undefined =>
    labels && `${verb} ${labels.join(', ')}.`;
  const rest = [
    did('Changed', changed),
    did('Closed', closed),
    did('Dropped', dropped),
    cleared && `Cleared ${cleared}.`,
  ];
  // The new labels have the first line to themselves.
  return lines(did('Added', added), rest.filter(Boolean).join(' '));
}

export const update: ToolHandler = async (args, { send }) => {
  const outcome = await send('update', args);
  const text = outcomeText(outcome);
  return outcome.waitFor
    ? { text, ...waitOutput(await send('wait', { labels: outcome.waitFor })) }
    : { text };
};
