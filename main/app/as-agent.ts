import type { AgentFacts, Session } from '#core/model/session';
import { withFacts } from '#core/projects/identity';
import { Refusal } from '#core/refusal';
import { enterSession, findSession } from '#core/sessions/resolve';
import type { Draft } from '#core/store/draft';
import type { App, Caller } from './app';

export function factsOf({ agent, device }: Pick<Caller, 'agent' | 'device'>): AgentFacts {
  if (agent) return agent;
  throw new Refusal(
    device
      ? 'This machine is paired as an agent, so only its agents can do that. Run it on the server.'
      : 'The call does not say which conversation it is from.',
  );
}

/** The caller's session, if it has one yet. */
export function sessionOf({ store }: App, caller: Pick<Caller, 'agent'>): Session | undefined {
  const facts = factsOf(caller);
  const project = store.findProject(facts.project);
  return project && findSession(store.get(project.id).sessions, facts);
}

/**
 * Decides an agent's command in its own project and session. With a call id it is decided once, and the
 * outcome, which should be small, is saved for any retry.
 */
export function asAgent<Outcome>(
  { store }: App,
  caller: Pick<Caller, 'agent' | 'call'>,
  decide: (draft: Draft, session: Session) => Outcome,
): Promise<Outcome> {
  const facts = factsOf(caller);
  return store.change(store.projectFor(facts.project).id, (draft) => {
    draft.project = withFacts(draft.project, facts.project);
    const session = enterSession(draft, facts);
    return draft.once(caller.call, () => decide(draft, session), session.id);
  });
}
