import { useSyncExternalStore } from 'react';

function onResize(listener: () => void): () => void {
  window.addEventListener('resize', listener);
  return () => window.removeEventListener('resize', listener);
}

/** `middle` has room for the sidebar, and `wide` for the threads beside any view as well. */
export const useWidth = (): 'phone' | 'middle' | 'wide' =>
  useSyncExternalStore(onResize, () => {
    const { clientWidth } = document.documentElement;
    return clientWidth < 720 ? 'phone' : clientWidth < 1160 ? 'middle' : 'wide';
  });
