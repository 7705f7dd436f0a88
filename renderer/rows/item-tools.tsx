import { Eraser } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Answer } from '#core/model/answer';
import type { Item } from '#core/model/item';
import { isOrphan } from '#core/views/for-you';
import { useText } from '../i18n/text';
import { useBoard } from '../state/board';
import { KeepAsTask } from '../tasks/keep-as-task';
import { IconButton } from '../widgets/button';
import { Delegate } from '../workers/delegate';
import { clearThreads } from './answering';
import { HandOver } from './hand-over';

/** The rarely used controls of an open item, or of one whose answer nobody is left to take. */
export function ItemTools({ item, answer }: { item: Item; answer?: Answer }): ReactNode {
  const t = useText();
  const orphan = useBoard(({ board }) => isOrphan(board, item));
  const open = item.state === 'open';
  if (!open && !(orphan && item.state === 'answered')) return null;
  return (
    <>
      {open && item.list === 'L' && <Delegate item={item} />}
      {open && orphan && <HandOver items={[item]} place="row" />}
      {open && !item.prompt && <KeepAsTask items={[item]} place="row" />}
      <IconButton
        icon={Eraser}
        label={t('button.clear')}
        shortcut="x"
        onClick={() => clearThreads([{ item, answer }])}
      />
    </>
  );
}
