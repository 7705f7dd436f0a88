import type { ReactNode } from 'react';
import type { List } from '#core/lists';
import { useText } from '../i18n/text';
import { useProject } from '../state/navigation';
import { useSettings } from '../state/settings';

const EMOJI: Record<List, string> = {
  R: '🙋',
  Q: '❓',
  C: '🤝',
  N: '🫵',
  V: '🔍',
  U: '🚧',
  L: '🕓',
  W: '⏳',
  P: '📌',
  T: '📋',
};

export function ListName({ list }: { list: List }): ReactNode {
  const t = useText();
  const { headingEmoji } = useSettings(useProject());
  return (
    <>
      {headingEmoji && <span aria-hidden>{EMOJI[list]} </span>}
      {t(`list.${list}`)}
    </>
  );
}
