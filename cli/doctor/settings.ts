import type { Dispatch } from '#core/api/client';
import { english } from '#core/i18n/english';
import { type Finding, note } from './finding';

/** What the app found in a settings, language or voice file and did not use. */
export async function checkSettings(app: Dispatch): Promise<Finding[]> {
  const { problems } = await app.query('settings', {});
  return problems.map(({ kind, ...problem }) =>
    note('settings', english(`settings.problem.${kind}`, problem)),
  );
}
