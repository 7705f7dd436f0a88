import type { ReactNode } from 'react';

/** The Tasks tab. */
export function TasksView(): ReactNode {
  return null;
}
