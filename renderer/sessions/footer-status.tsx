import type { ReactNode } from 'react';

/** The footer's Deep dive switch and agent count. */
export function FooterStatus(): ReactNode {
  return null;
}
