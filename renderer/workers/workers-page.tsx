import type { ReactNode } from 'react';

/** A worker's full-pane page. */
export function WorkersPage(): ReactNode {
  return null;
}
