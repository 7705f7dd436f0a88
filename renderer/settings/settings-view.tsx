import type { ReactNode } from 'react';

/** The body of the Settings page. */
export function SettingsView(): ReactNode {
  return null;
}
