import './digest.css';
import { History, Newspaper } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { digestId } from '#core/digests/model';
import { useQuery } from '../client/use-query';
import { useText } from '../i18n/text';
import { useProject, useSearch } from '../state/navigation';
import { Age } from '../widgets/age';
import { Banner } from '../widgets/banner';
import { Button, IconButton } from '../widgets/button';
import { Empty } from '../widgets/empty';
import { Menu, MenuItem } from '../widgets/menu';
import { DigestHead, StaleBanner } from './digest-head';
import { DigestItems } from './digest-items';

interface EarlierProps {
  project?: string;
  shown: number;
  /** Given nothing for the latest, which then follows each new one. */
  onChoose(id?: string): void;
}

function Earlier({ project, shown, onChoose }: EarlierProps): ReactNode {
  return useQuery('digests', { project }).data?.map(({ number, title, at }, index) => (
    <MenuItem
      key={number}
      checked={number === shown}
      end={<Age className="dim" since={at} />}
      onSelect={() => onChoose(index === 0 ? undefined : digestId(number))}
    >
      {title}
    </MenuItem>
  ));
}

function ProjectDigest({ project }: { project?: string }): ReactNode {
  const t = useText();
  const searching = useSearch() !== '';
  const [id, choose] = useState<string>();
  const { data, error } = useQuery('digest', { id, project });
  if (data === undefined) return error && <p className="error padded">{error}</p>;
  if (data === null) {
    return (
      <Empty icon={Newspaper} title={t('digest.empty')}>
        {t('digest.emptyHint')}
      </Empty>
    );
  }
  const { digest } = data;
  const earlier = (
    <Menu trigger={<IconButton icon={History} label={t('digest.earlier')} />}>
      <Earlier project={project} shown={digest.number} onChoose={choose} />
    </Menu>
  );
  return (
    <div className="row-list">
      <div className="digest">
        {id ? (
          <Banner actions={<Button onClick={() => choose(undefined)}>{t('digest.showLatest')}</Button>}>
            {t('digest.notLatest')}
          </Banner>
        ) : (
          <StaleBanner at={digest.at} />
        )}
        {!searching && <DigestHead digest={digest} end={earlier} />}
        <DigestItems {...data} />
      </div>
    </div>
  );
}

/** The latest digest of the project in view, or of any. */
export function DigestView(): ReactNode {
  const project = useProject();
  return <ProjectDigest key={project} project={project} />;
}
