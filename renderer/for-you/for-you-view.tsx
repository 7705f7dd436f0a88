import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { FirstRun } from '../connect/first-run';
import { useText } from '../i18n/text';
import { Empty } from '../widgets/empty';
import { RowList } from '../widgets/row-list';

export function ForYouView(): ReactNode {
  const t = useText();
  return (
    <RowList>
      <FirstRun>
        <Empty icon={Inbox} title={t('forYou.empty')}>
          {t('forYou.emptyHint')}
        </Empty>
      </FirstRun>
    </RowList>
  );
}
