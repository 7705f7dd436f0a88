import { type AgentFacts, isLive } from '#core/model/session';
import { findSession } from '#core/sessions/resolve';
import { geminiCancelled } from '#mcp/hooks/signs';
import type { App } from '../app/app';

/** Gemini CLI runs no hook when the person cancels a turn, so its transcript is watched until the turn is over. */
export async function isCancelled(
  { store, events }: App,
  project: string,
  agent: AgentFacts,
  transcript: string,
): Promise<boolean> {
  const over = new AbortController();
  const stop = events.on(() => {
    const session = findSession(store.get(project).sessions, agent);
    if (!isLive(session) || session?.hostState?.activity !== 'working') over.abort();
  });
  try {
    await geminiCancelled(transcript, over.signal);
    return true;
  } catch {
    // The turn ended by itself, or there is no transcript to watch.
    return false;
  } finally {
    stop();
  }
}
