// A message travels as a tool's result or a hook's context, never as keys: so it is exact, and no dialog can take it.
import { SECOND } from '#core/limits';
import { messageText } from '#core/workers/news';
import { isRunning, queuedMessages, type Worker } from '#core/workers/worker';
import type { App } from '../app/app';
import type { Roster } from './roster';

/** A worker in a wait takes its message at once, and needs no nudge. */
const FIRST_NUDGE_MS = SECOND / 2;
const NO_BRIDGE_MS = 2 * SECOND;
const AFTER_NUDGE_MS = 20 * SECOND;

export const hasMessages = (worker: Worker): boolean =>
  isRunning(worker) && queuedMessages(worker).length > 0;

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

/** Takes the queued messages that `fit`, in order, and gives each its receipt. Call it in the worker's turn. */
export async function takeMessages(
  roster: Roster,
  worker: Worker,
  fits: (text: string) => boolean,
): Promise<string[]> {
  const taken: string[] = [];
  for (const message of hasMessages(worker) ? queuedMessages(worker) : []) {
    const text = messageText(worker.messages[message]?.text ?? '');
    if (!fits(text)) break;
    await roster.record(worker.id, { type: 'delivered', message });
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
    const sent = session && bridges.nudge(session, { conversation: session.conversation });
    // A day is long enough for a timer, and well short of the most that one can hold.
    nudgeIn(id, Math.min((sent ? AFTER_NUDGE_MS : NO_BRIDGE_MS) * 1.5 ** tries, 86_400 * SECOND), tries + 1);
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
