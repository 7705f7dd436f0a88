import { Bot, ChevronsUp } from 'lucide-react';
import { type ReactNode, useCallback } from 'react';
import { isLive } from '#core/model/session';
import { dayOf } from '#core/tasks/day';
import type { Task } from '#core/tasks/task';
import { send } from '../client/app';
import { attempt } from '../client/attempt';
import { agentName, useProjectName } from '../i18n/names';
import { useLanguage, useText } from '../i18n/text';
import { useBoard, useReadOnly } from '../state/board';
import { useTimed } from '../state/clock';
import { useProject } from '../state/navigation';
import { Button } from '../widgets/button';
import { Meta } from '../widgets/row';
import { SourceLink } from './source-link';

function Due({ day, pressing }: { day: string; pressing: boolean }): ReactNode {
  const t = useText();
  const language = useLanguage();
  const { today } = useTimed(
    useCallback((now) => ({ today: dayOf(now), until: new Date(now).setHours(24, 0, 0, 0) }), []),
  );
  const year = day.slice(0, 4) === today.slice(0, 4) ? undefined : 'numeric';
  const date = new Date(day).toLocaleDateString(language, {
    year,
    month: 'short',
    day: 'numeric',
    timeZone: 'UTC',
  });
  const key = !pressing || day > today ? 'tasks.due' : day === today ? 'tasks.dueToday' : 'tasks.overdue';
  return (
    <time
      dateTime={day}
      className={key === 'tasks.due' ? undefined : key === 'tasks.overdue' ? 'error' : 'warn'}
    >
      {t(key, { date })}
    </time>
  );
}

function Claim({ item }: { item: Task }): ReactNode {
  const t = useText();
  const readOnly = useReadOnly();
  const holder = useBoard(({ board }) => board.sessions[item.task.claim?.session ?? '']);
  if (!holder || !isLive(holder)) return null;
  return (
    <div className="meta claim">
      <Bot aria-hidden />
      {t('tasks.claimedBy', { name: holder.worker ?? agentName(holder) })}
      {!readOnly && (
        <Button variant="link" onClick={() => attempt(send('releaseTask', { label: item.number }))}>
          {t('tasks.free')}
        </Button>
      )}
    </div>
  );
}

export function TaskFacts({ item }: { item: Task }): ReactNode {
  const t = useText();
  const projectName = useProjectName();
  const inView = useProject();
  const { priority, dueDate, category, sourceUrl, claim } = item.task;
  return (
    <>
      <Meta>
        {priority === 'high' && (
          <span className="warn">
            <ChevronsUp aria-hidden />
            {t('tasks.priority.high')}
          </span>
        )}
        {priority === 'low' && <span>{t('tasks.priority.low')}</span>}
        {dueDate && <Due day={dueDate} pressing={item.state === 'open'} />}
        {category && <span>{category}</span>}
        {item.project !== inView && <span>{projectName(item.project)}</span>}
        {sourceUrl && <SourceLink url={sourceUrl} />}
      </Meta>
      {claim && <Claim item={item} />}
    </>
  );
}
