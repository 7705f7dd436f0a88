import type { ReactNode } from 'react';

/** What an empty For you shows until an agent is connected. `children` is the usual empty state. */
export function FirstRun({ children }: { children: ReactNode }): ReactNode {
  return children;
}
