// The view and the project are in the address, as `#tasks/<project>`, so Back and a reload keep their place.
import { useEffect } from 'react';
import { create } from 'zustand';
import { query } from '../client/app';
import { TABS, useNavigation } from '../state/navigation';

export const VIEWS = ['digest', ...TABS] as const;
export type View = (typeof VIEWS)[number];

/** The window has no digest, so its tabs do not count one. Absent until the first view is chosen. */
const useOnDigest = create<boolean | undefined>(() => undefined);

export const addressOf = (view: View, project?: string): string => `#${view}${project ? `/${project}` : ''}`;

export function useView(): View | undefined {
  const onDigest = useOnDigest();
  const tab = useNavigation((state) => state.tab);
  if (onDigest === undefined) return undefined;
  return onDigest ? 'digest' : tab;
}

/** Home is the latest digest, or For you until there is one. */
async function goHome(): Promise<void> {
  const shown = await query('digest', {}).catch(() => null);
  location.replace(addressOf(shown ? 'digest' : 'forYou'));
}

function readAddress(): void {
  const [name, project] = location.hash.slice(1).split('/');
  const view = VIEWS.find((known) => known === name);
  if (!view) return void goHome();
  useOnDigest.setState(view === 'digest');
  useNavigation.setState({ project, pages: [], ...(view !== 'digest' && { tab: view }) });
}

export function useAddress(): void {
  useEffect(() => {
    readAddress();
    window.addEventListener('hashchange', readAddress);
    // The keys and other views move through the window's own state.
    const unsubscribe = useNavigation.subscribe(({ tab, project, target }, before) => {
      if (tab !== before.tab || (target !== before.target && !target?.reached)) useOnDigest.setState(false);
      const address = addressOf(useOnDigest.getState() ? 'digest' : tab, project);
      if (address !== location.hash) history.pushState(null, '', address);
    });
    return () => {
      unsubscribe();
      window.removeEventListener('hashchange', readAddress);
    };
  }, []);
}
