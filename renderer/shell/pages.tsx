import { Activity, type ReactNode } from 'react';
import { useNavigation } from '../state/navigation';
import { FaultBoundary } from '../widgets/fault-boundary';

/** The open pages, over `children`. What is covered keeps its state, and does no work. */
export function Pages({ children }: { children: ReactNode }): ReactNode {
  const pages = useNavigation((state) => state.pages);
  return [children, ...pages].map((layer, depth) => (
    <Activity key={depth} mode={depth === pages.length ? 'visible' : 'hidden'}>
      <FaultBoundary>{layer}</FaultBoundary>
    </Activity>
  ));
}
