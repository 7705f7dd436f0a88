import type { App } from '../app/app';
import { postNotice } from '../app/notice';
import { DataFiles } from './data-file';
import { Store } from './store';

export interface Data {
  files: DataFiles;
  store: Store;
  /** Tells the person what opening the data found, and from then on what reading it finds. */
  announce(app: App): Promise<void>;
}

export async function openData(
  parts: Pick<App, 'home' | 'log' | 'settings' | 'events' | 'blocking' | 'now'>,
): Promise<Data> {
  const { home, log, settings, events, blocking, now } = parts;
  const found: string[] = [];
  let tell = (text: string): unknown => found.push(text);
  const files = new DataFiles(home, (file, kept) =>
    tell(settings.translator()('notice.damaged', { file, kept })),
  );
  const store = await Store.open({
    files,
    now,
    blockedSince: (item) => blocking.since(item),
    publish: (patch) => events.emit({ type: 'patch', patch }),
    onError: log.error,
  });
  return {
    files,
    store,
    async announce(app) {
      tell = (text) => postNotice(app, { text, stakes: 'high' }).catch((error) => log.error('notice', error));
      await Promise.all(found.map(tell));
    },
  };
}
