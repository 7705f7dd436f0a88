import { z } from 'zod';
import type { Translate } from '../i18n/english';

export const releaseSchema = z.object({
  version: z.string().max(100),
  /** Markdown. */
  notes: z.string(),
  /** The page to download it from. */
  link: z.url({ protocol: /^https?$/ }).optional(),
});
export type Release = z.infer<typeof releaseSchema>;

export type UpdateState =
  /** `unset`: the build has no feed. `off`: the person switched the check off. */
  | { phase: 'unset' | 'off' | 'idle' | 'checking' | 'current' | 'unreachable' }
  /** `elsewhere`: this build cannot update itself. `damaged`: the download did not match its checksum. */
  | { phase: 'available' | 'elsewhere' | 'damaged' | 'failed' | 'ready'; release: Release }
  | { phase: 'downloading'; release: Release; percent: number };

/** What the person can do about an update. `link` opens the download page. */
export type UpdateStep = 'check' | 'download' | 'restart' | 'link';

const NEXT_STEPS: Partial<Record<UpdateState['phase'], UpdateStep>> = {
  idle: 'check',
  current: 'check',
  unreachable: 'check',
  available: 'download',
  damaged: 'download',
  failed: 'download',
  elsewhere: 'link',
  ready: 'restart',
};

/** The state in words and its one next step, for the tray and for settings. */
export function describeUpdate(
  state: UpdateState,
  t: Translate,
): { status: string; next?: { step: UpdateStep; label: string } } {
  const values = {
    version: 'release' in state ? state.release.version : '',
    percent: 'percent' in state ? state.percent : 0,
  };
  const step = NEXT_STEPS[state.phase];
  return {
    status: t(`update.status.${state.phase}`, values),
    next: step && { step, label: t(`update.step.${step}`, values) },
  };
}
