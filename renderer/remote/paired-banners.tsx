import type { ReactNode } from 'react';
import { Refusal } from '#core/refusal';
import { useQuery } from '../client/use-query';
import { errorText } from '../i18n/text';
import { Banner } from '../widgets/banner';

/** Why the server that this machine is paired with cannot be used. */
export function ServerProblem(): ReactNode {
  const { data, error } = useQuery('server', {});
  const text = error ?? (data?.problem && errorText(new Refusal(data.problem.message, data.problem.phrase)));
  return text && <Banner tone="warn">{text}</Banner>;
}
