// A message travels as a tool's result or a hook's context, never as keys: so it is exact, and no dialog can take it.
import { DAY, SECOND } from '#core/limits';
import type { Carrier } from '#core/workers/events';
import { messageText } from '#core/workers/news';
import { isOwed, isRunning, type Worker } from '#core/workers/worker';
import type { App } from '../app/app';
import type { Roster } from './roster';

/** A worker in a wait takes its message at once, and needs no nudge. */
const FIRST_NUDGE_MS = SECOND / 2;
const NO_BRIDGE_MS = 2 * SECOND;
const AFTER_NUDGE_MS = 20 * SECOND;

export const hasMessages = (worker: Worker): boolean =>
  isRunning(worker) && worker.messages.some(({ deliveredAt }) => deliveredAt === undefined);

/** Resolves when the test holds for the worker, or the signal aborts. */
export function until(
  roster: Roster,
  id: string,
  test: (worker: Worker) => boolean,
  signal: AbortSignal,
): Promise<void> {
  return new Promise((resolve) => {
    const settle = (): void => {
      stop();
      signal.removeEventListener('abort', settle);
      resolve();
    };
    const stop = roster.onChange((worker) => worker.id === id && test(worker) && settle());
    signal.addEventListener('abort', settle);
    if (signal.aborted || test(roster.get(id))) settle();
  });
}

/** Takes the messages that are owed and `fit`, in order, and logs each. Call it in the worker's turn. */
export async function takeMessages(
  roster: Roster,
  { id, messages }: Worker,
  by: Carrier,
  fits: (text: string) => boolean,
): Promise<string[]> {
  const taken: string[] = [];
  for (const [index, message] of messages.entries()) {
    if (!isOwed(message, by)) continue;
    const text = messageText(message);
    if (!fits(text)) break;
    await roster.record(id, { type: 'delivered', message: index, by });
    taken.push(text);
  }
  return taken;
}

/** Nudges workers that have messages, ever more rarely. Returns the function that stops it. */
export function runCourier({ store, bridges }: App, roster: Roster): () => void {
  const timers = new Map<string, NodeJS.Timeout>();

  function nudgeIn(id: string, ms: number, tries: number): void {
    timers.set(id, setTimeout(nudge, ms, id, tries).unref());
  }

  function nudge(id: string, tries: number): void {
    const worker = roster.get(id);
    const session = store.get(worker.project).sessions.find((one) => one.id === worker.session);
    const sent = session && bridges.nudge(session);
    // A day is long enough for a timer, and well short of the most that one can hold.
    nudgeIn(id, Math.min((sent ? AFTER_NUDGE_MS : NO_BRIDGE_MS) * 1.5 ** tries, DAY), tries + 1);
  }

  const told = new Map<string, string>();
  function consider(worker: Worker): void {
    const situation = hasMessages(worker) ? `${worker.messages.length} ${worker.sign === 'working'}` : '';
    if (situation === (told.get(worker.id) ?? '')) return;
    told.set(worker.id, situation);
    clearTimeout(timers.get(worker.id));
    if (situation) nudgeIn(worker.id, FIRST_NUDGE_MS, 0);
  }

  const stop = roster.onChange(consider);
  for (const worker of roster.all()) consider(worker);
  return () => {
    stop();
    for (const timer of timers.values()) clearTimeout(timer);
  };
}
