import { useEffect, useState } from 'react';
import type { QueryInput, QueryName, QueryOutput } from '#core/api/index';
import { errorText } from '../i18n/text';
import { onAppEvent, query } from './app';

export interface QueryState<Data> {
  /** The latest answer, which stays while the next is on its way. */
  data?: Data;
  error?: string;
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
    if (event.type === 'board' || (event.type === 'stale' && event.query === name)) void ask();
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
