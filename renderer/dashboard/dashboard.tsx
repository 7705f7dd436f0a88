import type { ReactNode } from 'react';

/** The root in a browser. */
export function Dashboard(): ReactNode {
  return null;
}
