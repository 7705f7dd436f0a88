import type { ReactNode } from 'react';

/** The page that lists sessions. */
export function SessionsView(): ReactNode {
  return null;
}
