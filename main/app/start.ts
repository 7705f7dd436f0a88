import { type Client, dispatchOver } from '#core/api/client';
import type { About } from '#core/api/lifecycle';
import { boardOf } from '#core/board';
import type { Source } from '#core/model/answer';
import { VERSION } from '#core/version';
import { rememberDisplay } from '#mcp/link/app-environment';
import { writeLauncher } from '#mcp/link/launcher';
import { forgetQuit } from '#mcp/link/stay-quit';
import { createLog } from '../log';
import { listen } from '../server/listen';
import { Bridges } from '../sessions/bridges';
import { openSettings } from '../settings/service';
import type { Keychain } from '../store/key';
import { openData } from '../store/open';
import type { App } from './app';
import { Blocking } from './blocking';
import { claimHome } from './claim-home';
import { createDispatcher } from './dispatcher';
import { createEvents } from './events';
import { createFeatures } from './features';

export { AlreadyRunning } from './claim-home';

export interface StartOptions {
  home: string;
  kind: About['kind'];
  /** The default is `DOCKET_PORT`. */
  port?: number;
  now?: () => number;
  keychain?: Keychain;
}

export interface RunningApp {
  app: App;
  /** The person's client, in this process. */
  client(source: Source): Client;
  stop(): Promise<void>;
  stopped: Promise<void>;
}

/** Takes the home, opens its store and serves it. The desktop app and `docket serve` both start here. */
export async function startApp({
  home,
  kind,
  port,
  now = Date.now,
  keychain,
}: StartOptions): Promise<RunningApp> {
  const log = createLog(home);
  /** What has been opened, to be closed in the opposite order. */
  const closers: (() => unknown)[] = [await claimHome(home, kind)];
  let finished = (): void => {};
  const stopped = new Promise<void>((resolve) => {
    finished = resolve;
  });

  async function stop(): Promise<void> {
    const open = closers.splice(0).reverse();
    for (const close of open)
      await Promise.resolve()
        .then(close)
        .catch((error) => log.error('stop', error));
    if (open.length > 0) finished();
    return stopped;
  }

  try {
    const events = createEvents((error) => log.error('listener', error));
    const blocking = new Blocking(events, now);
    const settings = await openSettings(home);
    closers.push(() => settings.close());
    const { files, store } = await openData({ home, log, settings, events, blocking, now, keychain });
    closers.push(() => store.close());

    const app: App = {
      ...{ home, log, files, store, events, settings, blocking, now, stop },
      about: { version: VERSION, pid: process.pid, port: 0, kind },
      bridges: new Bridges(),
      dispatch: (caller) => dispatchOver((way, name, input) => dispatcher(way, name, input, caller)),
      subscribe(listener) {
        listener({ type: 'board', board: boardOf(store.all(), blocking.all()) });
        return events.on(listener);
      },
    };
    const features = createFeatures(app);
    const dispatcher = createDispatcher(features, log);
    if (kind !== 'standIn') forgetQuit(home);
    if (kind === 'desktop') await rememberDisplay(home);
    await writeLauncher(home).catch((error) => log.error('launcher', error));

    const server = await listen(app, features, port);
    // Features stop first, so that the connections which the server drops end no sessions.
    closers.push(server.close, features.stop);
    await features.start();
    await server.publish();
    log.info('started', { kind, version: VERSION });
    // Electron uses the home until it exits, so there the lock ends with the process.
    if (kind === 'desktop') closers.shift();
    return {
      app,
      stop,
      stopped,
      client: (source) => ({ ...app.dispatch({ role: 'person', source }), subscribe: app.subscribe }),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
