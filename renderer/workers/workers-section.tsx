import type { ReactNode } from 'react';

/** The workers, under the plans. */
export function WorkersSection(): ReactNode {
  return null;
}
