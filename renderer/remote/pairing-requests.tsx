import type { ReactNode } from 'react';

/** A banner for each device that asks to pair. */
export function PairingRequests(): ReactNode {
  return null;
}
