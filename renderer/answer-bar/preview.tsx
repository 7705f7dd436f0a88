import type { ReactNode } from 'react';
import { useLabel } from '../i18n/labels';
import { useText } from '../i18n/text';
import { gistOf } from '../rows/answer-text';
import { skippedNotes } from '../rows/answering';
import { useSightings } from '../state/sightings';
import { Meta } from '../widgets/row';
import type { Preview } from './use-reading';

export function PreviewLines({ preview: { reading, problem, reworded } }: { preview: Preview }): ReactNode {
  const t = useText();
  const labelFor = useLabel();
  const sightings = useSightings();
  if (!reading) return problem;
  return (
    <>
      <Meta>
        {reading.entries.map((entry) => (
          <span key={entry.item.number}>
            {labelFor(entry.item)}
            {/* A typed line reaches past the screen, so the preview is where that wording is seen. */}
            {sightings[entry.item.number] !== 'seen' && ` (${entry.item.text})`} →{' '}
            {gistOf(entry.item.list, entry, t)}
          </span>
        ))}
      </Meta>
      {[
        ...reworded.map(({ item }) => t('refusal.stale', { label: labelFor(item) })),
        ...skippedNotes(reading.skipped),
      ].map((note) => (
        <div key={note} className="warn">
          {note}
        </div>
      ))}
    </>
  );
}
