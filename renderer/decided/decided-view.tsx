import type { ReactNode } from 'react';

/** The decision log. */
export function DecidedView(): ReactNode {
  return null;
}
