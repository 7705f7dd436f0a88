import type { ReactNode } from 'react';
import type { Attachment } from '#core/model/answer';
import { useQuery } from '../client/use-query';
import { useText } from '../i18n/text';

export function Picture({ attachment: { id, mimeType } }: { attachment: Attachment }): ReactNode {
  const t = useText();
  const { data } = useQuery('attachment', { id });
  return <img className="picture" src={data && `data:${mimeType};base64,${data}`} alt={t('reply.picture')} />;
}
