import type { ReactNode } from 'react';
import { useQuery } from '../client/use-query';
import { WorkerButtons } from './worker-buttons';

/** The buttons of an item that calls the person to a worker. */
export function WorkerNotice({ worker }: { worker: string }): ReactNode {
  const row = useQuery('workers', {}).data?.find(({ id }) => id === worker);
  return row && <WorkerButtons row={row} />;
}
