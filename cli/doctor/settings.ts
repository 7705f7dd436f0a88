import { english } from '#core/i18n/english';
import { reach } from '../reach';
import { type Finding, note } from './finding';

/** What the app found in a settings, language or voice file and did not use. */
export async function checkSettings(): Promise<Finding[]> {
  const { problems } = await (await reach()).query('settings', {});
  return problems.map(({ kind, ...problem }) =>
    note('settings', english(`settings.problem.${kind}`, problem)),
  );
}
