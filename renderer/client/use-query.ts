import { useEffect, useState } from 'react';
import type { AppEvent } from '#core/api/events';
import type { QueryInput, QueryName, QueryOutput } from '#core/api/index';
import { errorText } from '../i18n/text';
import { onAppEvent, query } from './app';

export interface QueryState<Data> {
  /** The latest answer, which stays while the next is on its way. */
  data?: Data;
  error?: string;
}

function outdates(event: AppEvent, name: QueryName): boolean {
  if (event.type === 'stale') return event.query === name;
  if (event.type !== 'patch') return event.type === 'board';
  const { put, removed } = event.patch.answers;
  return (name === 'decisions' || name === 'week') && put.length + removed.length > 0;
}

/** Asks now, and again whenever the answer may differ. One request is in flight at a time. */
export function watchQuery<Name extends QueryName>(
  name: Name,
  input: QueryInput<Name>,
  listener: (state: QueryState<QueryOutput<Name>>) => void,
): () => void {
  let stopped = false;
  let asking = false;
  let stale = false;

  async function ask(): Promise<void> {
    stale = asking;
    if (asking) return;
    asking = true;
    const state = await query(name, input).then(
      (data) => ({ data }),
      (error: unknown) => ({ error: errorText(error) }),
    );
    asking = false;
    if (stopped) return;
    listener(state);
    if (stale) void ask();
  }

  void ask();
  const unsubscribe = onAppEvent((event) => {
    if (outdates(event, name)) void ask();
  });
  return () => {
    stopped = true;
    unsubscribe();
  };
}

export function useQuery<Name extends QueryName>(
  name: Name,
  input: QueryInput<Name>,
): QueryState<QueryOutput<Name>> {
  const [state, setState] = useState<QueryState<QueryOutput<Name>>>({});
  const json = JSON.stringify(input);
  useEffect(
    () => watchQuery(name, JSON.parse(json), (next) => setState(({ data }) => ({ data, ...next }))),
    [name, json],
  );
  return state;
}
