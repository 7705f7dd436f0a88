import { create } from 'zustand';
import { MINUTE } from '#core/limits';

/** How long a change is marked as new, once the person could have seen it. */
export const NEW_FOR_MS = 3 * MINUTE;

/** The last stretch of time in which the list could not be seen. */
export interface Absence {
  from: number;
  to: number;
}

export const useAbsence = create<Absence>(() => ({ from: 0, to: 0 }));

export function setAway(away: boolean): void {
  const wasAway = useAbsence.getState().to === Infinity;
  if (away !== wasAway) useAbsence.setState(away ? { from: Date.now(), to: Infinity } : { to: Date.now() });
}

export const newUntil = (changedAt: number, { from, to }: Absence): number =>
  (changedAt >= from && changedAt <= to ? to : changedAt) + NEW_FOR_MS;
