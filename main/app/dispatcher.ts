import type { CallKind } from '#core/api/client';
import { digestCommands } from '#core/api/digests';
import { commands, queries } from '#core/api/index';
import type { Specs } from '#core/api/spec';
import { taskCommands } from '#core/api/tasks';
import { parse } from '#core/generous';
import { english } from '#core/i18n/english';
import { Refusal } from '#core/refusal';
import type { Log } from '../log';
import type { Caller, Feature } from './app';

export class Forbidden extends Refusal {}

/** Every agent reads what these write, and a worker's words reach an agent only by the person's hand. */
const SHARED_WITH_AGENTS = { ...taskCommands, ...digestCommands };

const PAIRED_AS_AGENT = ' This machine is paired as an agent, so run it on the server.';

type AnyHandler = (input: never, caller: Caller) => unknown;
export type Dispatcher = (kind: CallKind, name: string, input: unknown, caller: Caller) => Promise<unknown>;

/** The one function that every command and query goes through. */
export function createDispatcher(handlers: Feature<typeof commands, typeof queries>, log: Log): Dispatcher {
  const tables: Record<CallKind, [Specs, Record<string, AnyHandler>]> = {
    send: [commands, handlers.commands],
    query: [queries, handlers.queries],
  };
  return async (kind, name, input, caller) => {
    const [specs, handler] = tables[kind];
    const spec = Object.hasOwn(specs, name) ? specs[name] : undefined;
    if (!spec)
      throw new Refusal(`This Docket does not know “${name}”. Restart it if it has just been updated.`);
    if (!spec.roles.includes(caller.role)) {
      const why = caller.device && caller.role === 'agent' && !caller.agent ? PAIRED_AS_AGENT : '';
      throw new Forbidden(`“${name}” is not open to the ${caller.role} role.${why}`);
    }
    if (spec.local && caller.device)
      throw new Forbidden(english('remote.refusal.notHere'), { key: 'remote.refusal.notHere' });
    if (caller.agent?.worker !== undefined && Object.hasOwn(SHARED_WITH_AGENTS, name))
      throw new Forbidden('A worker may read tasks and digests, but not change them. Put it in your report.');
    try {
      // One tool call can send several commands, each to be applied once.
      const call = caller.call && `${caller.call}:${name}`;
      return await handler[name]?.(parse(spec.input, input) as never, { ...caller, call });
    } catch (error) {
      if (!(error instanceof Refusal) && !caller.signal?.aborted) log.error(name, error);
      throw error;
    }
  };
}
