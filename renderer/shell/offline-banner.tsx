import type { ReactNode } from 'react';
import { useText } from '../i18n/text';
import { useBoard } from '../state/board';
import { Banner } from '../widgets/banner';

export function OfflineBanner(): ReactNode {
  const t = useText();
  const offline = useBoard((state) => state.link === 'offline');
  return offline && <Banner tone="warn">{t('window.offline')}</Banner>;
}
