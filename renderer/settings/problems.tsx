import type { ReactNode } from 'react';
import { useText } from '../i18n/text';
import { useSettingsView } from '../state/settings';
import { Banner } from '../widgets/banner';

/** What Docket found in a settings, language or voice file and did not use. */
export function Problems(): ReactNode {
  const t = useText();
  const problems = useSettingsView((view) => view.problems);
  return problems.map(({ kind, ...problem }) => (
    <Banner key={`${problem.file} ${problem.key}`} tone="warn">
      {t(`settings.problem.${kind}`, problem)}
    </Banner>
  ));
}
