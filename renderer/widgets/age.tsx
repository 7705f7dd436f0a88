import { type ReactNode, useCallback } from 'react';
import { DAY, HOUR, MINUTE, SECOND } from '#core/limits';
import { useLanguage, useText } from '../i18n/text';
import { useTimed } from '../state/clock';

const UNITS = [
  { unit: 'day', ms: DAY },
  { unit: 'hour', ms: HOUR },
  { unit: 'minute', ms: MINUTE },
] as const;

const unitFor = (ms: number): (typeof UNITS)[number] => UNITS.find((unit) => ms >= unit.ms) ?? UNITS[2];

/** A length of time in its largest unit: "4 min", "2 days". */
export function durationText(ms: number, language: string): string {
  const { unit, ms: size } = ms < MINUTE ? { unit: 'second', ms: SECOND } : unitFor(ms);
  return Math.floor(ms / size).toLocaleString(language, { style: 'unit', unit, unitDisplay: 'short' });
}

/** How long ago something happened, kept current. */
export function Age({ since, className }: { since: number; className?: string }): ReactNode {
  const t = useText();
  const language = useLanguage();
  const { age } = useTimed(
    useCallback(
      (now) => {
        const age = Math.max(0, now - since);
        const { ms } = unitFor(age);
        // On the minute, so that every age on screen changes in one wake-up.
        return { age, until: Math.ceil((now + ms - (age % ms)) / MINUTE) * MINUTE };
      },
      [since],
    ),
  );
  const date = new Date(since);
  return (
    <time className={className} dateTime={date.toISOString()} title={date.toLocaleString(language)}>
      {age < MINUTE ? t('window.now') : durationText(age, language)}
    </time>
  );
}
