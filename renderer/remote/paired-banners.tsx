import './remote.css';
import type { ReactNode } from 'react';
import { Refusal } from '#core/refusal';
import { send } from '../client/app';
import { attempt } from '../client/attempt';
import { isWebLink, openLink } from '../client/outside';
import { useQuery } from '../client/use-query';
import { errorText, useText } from '../i18n/text';
import { Banner } from '../widgets/banner';
import { Button } from '../widgets/button';
import { Markdown } from '../widgets/markdown';

/** Banners with no label, since that number names another item in the docket on show. */
function OwnNotices(): ReactNode {
  const t = useText();
  return useQuery('ownNotices', {}).data?.map(({ number: item, text, open = '', stakes }) => (
    <Banner
      key={item}
      tone={stakes === 'high' ? 'warn' : undefined}
      actions={
        <>
          {isWebLink(open) && <Button onClick={() => openLink(open)}>{t('button.open')}</Button>}
          <Button onClick={() => attempt(send('dismissNotice', { item }))}>{t('window.dismiss')}</Button>
        </>
      }
    >
      <strong>{t('remote.thisMachine')}</strong>
      <Markdown className="own-notice" text={text} />
    </Banner>
  ));
}

/** On a paired machine: why its server cannot be used, and the notices of the docket that is out of view. */
export function PairedBanners(): ReactNode {
  const { data, error } = useQuery('server', {});
  const problem =
    error ?? (data?.problem && errorText(new Refusal(data.problem.message, data.problem.phrase)));
  return (
    <>
      {problem && <Banner tone="warn">{problem}</Banner>}
      {data?.role === 'person' && <OwnNotices />}
    </>
  );
}
