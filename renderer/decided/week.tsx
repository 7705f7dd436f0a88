import type { ReactNode } from 'react';
import { useQuery } from '../client/use-query';
import { useLanguage, useText } from '../i18n/text';
import { durationText } from '../widgets/age';

/** The last seven days in three figures. */
export function Week({ project }: { project?: string }): ReactNode {
  const t = useText();
  const language = useLanguage();
  const { data } = useQuery('week', { project });
  const figures = [
    [t('decided.decisions', { count: data?.decisions ?? 0 }), data?.decisions.toLocaleString(language)],
    [
      t('decided.leans'),
      data?.leansOffered
        ? (data.leansAccepted / data.leansOffered).toLocaleString(language, { style: 'percent' })
        : undefined,
    ],
    [t('decided.blocked'), data && durationText(data.blockedMs, language)],
  ];
  return (
    <dl className="week">
      {figures.map(([name, figure = '–']) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
